import type * as api from "#types";

export type Engine = MainModule;
export type Refusal = { error: { code: api.ErrorCode; message: string } };
export type Answer<Value> = { value: Value } | Refusal;
