import type { Row } from '../../timing/model/snapshot.js'

export function shortNameOf({ tag }: Row): string | null {
  return tag
}

export function briefName(row: Row): string {
  return row.tag ?? row.name ?? ''
}
