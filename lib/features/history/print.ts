import { printState } from '../../delivery/render/printing.js'
import type { SessionInfo } from '../../timing/model/snapshot.js'
import type { Line } from './summary.js'

/** `3`, `14 OUT` or `DSQ`, and beneath it `GT 2`. */
export function printPlace(line: Line, info: SessionInfo): { place: string; inClass: string } {
  const { position, classPosition } = line
  const standing = { state: line.state, classified: position !== null, eliminatedIn: null, remark: null }
  const state = printState(standing, { ...info, status: 'provisional' })
  return {
    place: [info.rankedByClass ? (classPosition ?? position) : position, state].filter(Boolean).join(' '),
    inClass: [line.class, !info.rankedByClass && classPosition].filter(Boolean).join(' '),
  }
}
