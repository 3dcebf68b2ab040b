// The package ships no typings.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, target: string, options?: Record<string, boolean>): Promise<void>;
}
