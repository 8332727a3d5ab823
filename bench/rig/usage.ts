/** What Linux knows of a program. */
import { readdirSync, readFileSync } from 'node:fs'
import type { Program } from './programs.js'

function proc(path: string): string {
  return readFileSync(`/proc/${path}`, 'utf8')
}

function family(pid: number): number[] {
  return [pid, ...(proc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? []).map(Number)]
}

/** User and system time, of all its threads and its workers. */
export function cpuMs({ pid }: Program): number {
  const threads = family(pid).flatMap(each => readdirSync(`/proc/${each}/task`).map(thread => `${each}/task/${thread}`))
  return threads.reduce((sum, thread) => sum + Number.parseInt(proc(`${thread}/schedstat`), 10), 0) / 1e6
}

/** The seconds of CPU, since boot, for which this virtual machine had work and its host ran something else. */
export function stolenSeconds(): number {
  return Number(proc('stat').split(/\s+/)[8]) / 100
}

/** Resident now, or at its highest. */
export function memoryBytes({ pid }: { readonly pid: number }, field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(proc(`${pid}/status`))?.[1]) * 1024
}
