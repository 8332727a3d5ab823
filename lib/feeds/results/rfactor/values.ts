/** The values of an rFactor file's elements. */
import { Fault, quoted } from '../../../base/fault.js'
import { LIMITS } from '../../limits.js'
import { detached, type Element } from '../../xml/element.js'

export function all(parent: Element | undefined, name: string): Element[] {
  return parent?.children.filter(element => element.name === name) ?? []
}

export function child(parent: Element | undefined, name: string): Element | undefined {
  return parent?.children.find(element => element.name === name)
}

export function words(element: Element | undefined): string | undefined {
  const text = element?.text.trim()
  if (element && text && text.length > LIMITS.fieldLength)
    throw new Fault(`${element.name} is longer than ${LIMITS.fieldLength} characters.`, element.line)
  return text ? detached(text) : undefined
}

function written(element: Element | undefined, attribute: string | undefined): string {
  return (attribute ? element?.attributes[attribute] : element?.text)?.trim() ?? ''
}

/** The game cuts its four decimals to three. It writes dashes, or a negative number, where it has no time. */
export function time(element: Element | undefined, attribute?: string): number | undefined {
  const text = written(element, attribute)
  if (/^(-[-.\d]*)?$/.test(text)) return undefined
  const [, seconds, fraction = ''] = /^(\d{1,9})(?:[.,](\d+))?$/.exec(text) ?? []
  if (!seconds) throw new Fault(`${quoted(text)} in ${element?.name} is not a time in seconds.`, element?.line)
  return Number(seconds) * 1000 + Number(fraction.padEnd(3, '0').slice(0, 3))
}

export function count(element: Element | undefined, attribute?: string): number | undefined {
  const text = written(element, attribute)
  if (/^\d{1,10}$/.test(text)) return Number(text)
  if (text === '') return undefined
  throw new Fault(`${quoted(text)} in ${element?.name} is not a whole number.`, element?.line)
}
