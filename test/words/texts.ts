/**
 * Finds every English text that reaches `t(...)`, in the built source and in the templates.
 * Run by itself, it prints them as a file to translate; given a language, only those that it lacks.
 */
import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { parse } from 'acorn'
import nunjucks from 'nunjucks'
import { stringify } from 'yaml'
import { projectFile } from '../../lib/base/project-files.js'
import { LANGUAGES, wordFiles } from '../../lib/delivery/render/words.js'
import { SPORTS, sportOf } from '../../lib/timing/sports/sports.js'
import { formsOf } from './faults.js'

// biome-ignore lint/suspicious/noExplicitAny: one walk serves the trees of two parsers, and nunjucks has no types for its own
type Node = any
export type Sources = [path: string, text: string][]

function* within(node: Node): Generator<Node> {
  if (!node || typeof node !== 'object') return
  yield node
  for (const child of Object.values(node)) yield* within(child)
}

const inEachSport = (word: string): string[] => SPORTS.map(sport => (sportOf({ sport }).words as Node)[word])

/** Each gives the texts that an argument can be, with `undefined` for one that cannot be told. */
function scriptTexts(node: Node, tables: Map<string, Node[]>): (string | undefined)[] {
  const of = (...nodes: Node[]) => nodes.flatMap(each => scriptTexts(each, tables))
  switch (node?.type) {
    case 'Literal':
      return [node.value]
    case 'ConditionalExpression':
      return of(node.consequent, node.alternate)
    case 'ObjectExpression':
      return of(...node.properties.map((property: Node) => property.value))
    case 'Identifier':
      return tables.has(node.name) ? of(...(tables.get(node.name) ?? [])) : [undefined]
    case 'MemberExpression':
      if ((node.object.property ?? node.object).name !== 'words') return of(node.object)
      return inEachSport(node.property.name)
    default:
      return [undefined]
  }
}

function templateTexts(node: Node): (string | undefined)[] {
  if (node.typename === 'InlineIf') return [...templateTexts(node.body), ...templateTexts(node.else_)]
  if (node.typename === 'LookupVal' && node.target.value === 'words') return inEachSport(node.val.value)
  return [node.typename === 'Literal' ? node.value : undefined]
}

/** Each text with the first file that has it, and the files in which a call hides its text. */
export function textsIn(sources: Sources): { texts: Map<string, string>; hidden: string[] } {
  const trees = sources.map(([path, text]): [string, Node[]] => [
    path,
    [
      ...within(
        path.endsWith('.njk')
          ? (nunjucks as Node).parser.parse(text)
          : parse(text, { ecmaVersion: 'latest', sourceType: 'module' }),
      ),
    ],
  ])
  const tables = new Map<string, Node[]>()
  for (const node of trees.flatMap(([, nodes]) => nodes)) {
    const name = node.type === 'VariableDeclarator' && node.id.name
    if (/^[A-Z_]+$/.test(name)) tables.set(name, [...(tables.get(name) ?? []), node.init])
  }
  const texts = new Map<string, string>()
  const hidden = new Set<string>()
  for (const [path, nodes] of trees) {
    const found = nodes.flatMap(node => {
      if (node.typename === 'FunCall' && node.name.value === 't') return templateTexts(node.args.children[0])
      if (node.type !== 'CallExpression') return []
      const { name, property, callee } = node.callee
      return (name ?? property?.name) === 't' || callee?.name === 'wordsIn'
        ? scriptTexts(node.arguments[0], tables)
        : []
    })
    for (const text of found) {
      if (typeof text !== 'string') hidden.add(path)
      else if (text && !texts.has(text)) texts.set(text, path)
    }
  }
  return { texts, hidden: [...hidden] }
}

/** Words that a template writes without `t(...)`. The desk and the relay's page are in English. */
export function bareWords(sources: Sources): string[] {
  const everywhere = /^(Livetiming|CSV|PDF|JSON|TXT|PIT|DNF|DNS|DSQ|STOP|FIN|GPS|UTC|QR|km|nbsp|amp)$/
  return sources
    .filter(([path]) => path.endsWith('.njk') && !/\/(desk|relay)\//.test(path))
    .flatMap(([path, text]) => {
      const html = text.replace(/\{% block kind %\}.*|\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}/g, ' ')
      const between = [...html.matchAll(/>([^<>]+)<|\b(?:aria-label|title|placeholder|alt)="([^"]*)"/g)]
      const words = between.flatMap(([, shown, told]) => (shown ?? told)?.match(/\p{L}{2,}/gu) ?? [])
      return words.filter(word => !everywhere.test(word)).map(word => `${path}: ${word}`)
    })
}

export function projectSources(): Sources {
  const filesIn = (folder: string, ending: string): string[] =>
    readdirSync(projectFile(folder), { recursive: true, encoding: 'utf8' })
      .filter(name => name.endsWith(ending))
      .sort()
      .map(name => `${folder}/${name}`)
  const read = (path: string): string => readFileSync(projectFile(path), 'utf8')
  return [
    ...filesIn('lib', '.ts').map((path): Sources[number] => [path, read(`dist/${path.replace(/ts$/, 'js')}`)]),
    ...filesIn('views', '.njk').map((path): Sources[number] => [path, read(path)]),
  ]
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const language = process.argv[2] ?? 'en'
  const files = language !== 'en' && LANGUAGES.includes(language) ? wordFiles(language) : []
  const known = new Set(files.flatMap(([, file]) => Object.keys(file)))
  let last = ''
  for (const [text, path] of textsIn(projectSources()).texts) {
    if (known.has(text)) continue
    if (path !== last) console.log(`\n# ${path}`)
    last = path
    const [one, other] = text.split('|')
    const forms = other && Object.fromEntries(formsOf(language).map(form => [form, form === 'one' ? one : other]))
    console.log(stringify({ [text]: forms || text }, { lineWidth: 0 }).trimEnd())
  }
}
