/** The database that remembers which file is kept up to date. */
export const BACKUP_FILE = "malpan.backup";

/** For when a database is found to have gone. The file is then needed, and must not be renewed. */
export const forgetBackupFile = () => indexedDB.deleteDatabase(BACKUP_FILE);
