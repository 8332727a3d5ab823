/**
 * A fragment in a tenth of the bytes, for a page that holds the text of its view. A patch is JSON: either every part as a
 * string, or the old text's length and an edit for each part that changed. An edit is the distance from the last one, then
 * steps that end where the old part did. A list of patches is taken one after another. public/wire.js reads it.
 */
import { lengthOf, type Part, piecesOf, sameFrame, textOf } from './parts.js'
import { type Step, stepsBetween } from './text-edit.js'

type Edit = readonly [distance: number, ...steps: Step[]]

export const NO_CHANGE = '[]'

interface Placed {
  readonly part: Part
  readonly at: number
}

function placed(parts: readonly Part[], start: number, between: number): Placed[] {
  let next = start
  return parts.map(part => {
    const at = next
    next += lengthOf(part) + between
    return { part, at }
  })
}

function move(by: number): Step[] {
  return by === 0 ? [] : [[by]]
}

/** The patch that brings the whole view, in pieces. */
export function wholePatch(parts: readonly Part[]): string[] {
  const quoted = (part: Part): string[] => piecesOf(part, textOf).map(piece => JSON.stringify(piece).slice(1, -1))
  return ['[', ...parts.flatMap((part, index) => [index > 0 ? ',"' : '"', ...quoted(part), '"']), ']']
}

export function inSequence(patches: readonly string[]): string {
  const changes = patches.filter(patch => patch !== NO_CHANGE)
  return changes.length === 1 ? (changes[0] as string) : `[${changes.join()}]`
}

/** Without `before`, the whole view. */
export function patchBetween(before: readonly Part[] | undefined, after: readonly Part[]): string {
  if (!before) return wholePatch(after).join('')
  const edits: Edit[] = []
  let done = 0
  const compare = (olds: readonly Placed[], parts: readonly Part[]): void => {
    for (const [index, part] of parts.entries()) {
      const old = olds[index] as Placed
      if (part === old.part) continue
      if (part.around && sameFrame(old.part, part)) {
        compare(placed(old.part.children ?? [], old.at + part.around[0].length + 1, 1), part.children ?? [])
      } else if (lengthOf(part) !== lengthOf(old.part) || textOf(part) !== textOf(old.part)) {
        // A car that has changed places is most like its own old row.
        const like = (part.key !== old.part.key && olds.find(each => each.part.key === part.key)) || old
        const { steps, end } = stepsBetween(textOf(like.part), textOf(part))
        const oldEnd = old.at + lengthOf(old.part)
        edits.push([old.at - done, ...move(like.at - old.at), ...steps, ...move(oldEnd - like.at - end)])
        done = oldEnd
      }
    }
  }
  compare(placed(before, 0, 0), after)
  const length = before.reduce((sum, part) => sum + lengthOf(part), 0)
  return edits.length > 0 ? JSON.stringify([length, ...edits]) : NO_CHANGE
}
