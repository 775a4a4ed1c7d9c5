// What bind.rs makes of lib.rs, so that the site's scripts can be checked without building it.

export function initSync(options: { module: WebAssembly.Module }): void;
export default function init(options: { module_or_path: BufferSource }): Promise<void>;
export function call(request: string): string;
export function ask(name: string, question: string): string;
