// Only the source's index.html runs this. It goes to the built game, or says how to build it.

// From disk a page can read no file, but it can learn whether a script loads.
const marker = document.createElement("script");
marker.src = "dist/built.js";
marker.onload = () => location.replace(`dist/malpan.html${location.search}${location.hash}`);
marker.onerror = () => document.getElementById("unbuilt")?.classList.remove("waiting");
document.head.append(marker);
for (const id of ["failure", "app"]) document.getElementById(id)?.remove();
