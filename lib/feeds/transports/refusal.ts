import { STATUS_CODES } from 'node:http'
import { z } from 'zod'

const PROBLEM = z.object({ detail: z.string().max(1000) })

/** Why `/ingest` said no, in the node's words. A proxy in front of it has only a status to give. */
export function refusalIn(status: number, body: string): string {
  const answer = `it answered ${status} ${STATUS_CODES[status] ?? ''}`.trim()
  try {
    return `${answer}. ${PROBLEM.parse(JSON.parse(body)).detail}`
  } catch {
    return answer
  }
}
