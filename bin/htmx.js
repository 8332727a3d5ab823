// htmx as it is served: read from its package, and lowered to ES5.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { parse } from 'acorn'

/**
 * live.js drives htmx through its API, and handles the answers itself. So a viewer's page never reaches these runs of
 * functions, each given by its first and last in htmx's source. They would be a sixth of the first load.
 */
const UNREACHED = [
  // Attributes and their triggers, WebSocket and SSE.
  ['handleTrigger', 'addTriggerHandler'],
  ['shouldProcessHxOn', 'processNode'],
  // History.
  ['getHistoryElement', 'replaceUrlInHistory'],
  ['loadHistoryFromServer', 'restoreHistory'],
  // Its own handling of an answer.
  ['getSwapSpecification', 'getSwapSpecification'],
  ['updateScrollState', 'updateScrollState'],
  ['determineHistoryUpdates', 'handleAjaxResponse'],
]

function published(name) {
  return readFileSync(createRequire(import.meta.url).resolve(`htmx.org/dist/${name}`), 'utf8')
}

/** 1.9.12 is ES5 but for four declarations, on none of which a closure in a loop depends. */
export function wholeHtmx() {
  return published('htmx.min.js').replace(/([;{}])(?:let|const) (?=\w=)/g, '$1var ')
}

/** The outermost declarations, in their order. */
function functionsIn(node) {
  if (!node || typeof node !== 'object') return []
  if (node.type === 'FunctionDeclaration') return [node]
  return Object.values(node).flatMap(functionsIn)
}

/** With the unreached functions emptied. The minified file has lost their names, and kept their order. */
export function viewersHtmx() {
  const script = wholeHtmx()
  const names = [...published('htmx.js').matchAll(/^ +function (\w+)/gm)].map(([, name]) => name)
  const functions = functionsIn(parse(script, { ecmaVersion: 5 }))
  if (functions.length !== names.length) throw new Error('This is not the release of htmx that package.json names.')
  return UNREACHED.flatMap(([first, last]) =>
    functions.slice(names.indexOf(first), names.indexOf(last) + 1),
  ).reduceRight((text, { id, end }) => `${text.slice(0, id.end)}(){}${text.slice(end)}`, script)
}
