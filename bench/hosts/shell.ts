import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

/** Resolves to what the program printed, and rejects if it fails. */
export async function run(program: string, ...values: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(program, values, { maxBuffer: 64 * 1024 * 1024 })
  return stdout.trim()
}

export function shell(script: string): Promise<string> {
  return run('sh', '-ec', script)
}
