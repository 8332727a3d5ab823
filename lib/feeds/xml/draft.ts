/** The document that is arriving: its prolog, its tree, its size, and the one verdict that it gets. */
import { Fault } from '../../base/fault.js'
import { LIMITS } from '../limits.js'
import type { Sink } from '../reader.js'
import { type Precedent, Tree } from './tree.js'

export class Draft {
  /** `skipped` once it has been rejected, and its remaining bytes are passed over. */
  stage: 'prolog' | 'tree' | 'skipped' = 'prolog'
  declared = false
  /** Whether its root bears one of the dialect's names. */
  known = false
  readonly number: number
  readonly #sink: Sink
  #tree: Tree | undefined
  #bytes = 0
  #prologLines = 0

  constructor(number: number, sink: Sink) {
    this.number = number
    this.#sink = sink
  }

  get empty(): boolean {
    return this.#bytes === 0
  }

  get begun(): boolean {
    return this.#tree?.begun ?? false
  }

  get whole(): boolean {
    return this.#tree?.whole ?? false
  }

  openRoot(encoding: string, known: boolean, precedent: Precedent): void {
    this.stage = 'tree'
    this.known = known
    this.#tree = new Tree(encoding, this.#prologLines, precedent)
  }

  write(bytes: string): void {
    if (this.stage === 'skipped' || bytes === '') return
    this.#bytes += bytes.length
    if (this.#bytes > LIMITS.documentBytes) this.reject(`it is larger than ${LIMITS.documentBytes / 2 ** 20} MB.`)
    else if (this.stage === 'prolog') this.#prologLines += bytes.split('\n').length - 1
    else this.#attempt(tree => tree.write(bytes))
  }

  deliver(read: (tree: Tree) => void): void {
    this.#attempt(read)
  }

  reject(cause: string, line: number = this.#tree?.line ?? this.#prologLines + 1): void {
    if (this.stage === 'skipped') return
    this.stage = 'skipped'
    this.#tree = undefined
    this.#sink.rejected({ place: `document ${this.number}, line ${line}`, cause })
  }

  #attempt(step: (tree: Tree) => void): void {
    try {
      if (this.#tree) step(this.#tree)
    } catch (error) {
      if (!(error instanceof Fault)) throw error
      this.reject(error.message, error.line)
    }
  }
}
