import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import t from 'tap'
import { serveCommand } from '../lib/cli/commands/serve.js'
import { COLUMN_NAMES } from '../lib/features/table/columns.js'
import { projectPath } from './rig/needs.js'

const read = page => readFileSync(projectPath(page), 'utf8')
const manual = readdirSync(projectPath('docs'), { recursive: true }).flatMap(name =>
  name.endsWith('.md') ? `docs/${name}` : [],
)
const anchorsIn = page =>
  read(page)
    .match(/^#+ .*/gm)
    .map(heading =>
      heading
        .replace(/^#+ |[^\w -]/g, '')
        .replaceAll(' ', '-')
        .toLowerCase(),
    )

t.test('every link leads to a page and a heading that exist', async t => {
  const broken = ['README.md', ...manual].flatMap(page =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page
      return existsSync(projectPath(target)) && (!anchor || anchorsIn(target).includes(anchor)) ? [] : page + link
    }),
  )
  t.same(broken, [])
})

t.test('the index lists every page, and the settings page every flag and column', async t => {
  const lacking = (page, words) => words.filter(word => !read(page).includes(word))
  const settings = [...serveCommand().options.map(flag => flag.name()), ...COLUMN_NAMES].map(name => `\`${name}\``)
  const pages = manual.map(page => page.slice('docs/'.length)).filter(page => page !== 'README.md')
  t.same([lacking('docs/README.md', pages), lacking('docs/operator/settings.md', settings)], [[], []])
})

/** A path stops short of a wildcard, a placeholder in capitals, and the full stop of its sentence. */
const pathsIn = text =>
  [...text.matchAll(/(?<![\w/.-])(?:lib|test|docs|bin|bench)\/[\w./-]*\*?/g)].map(([path]) =>
    path.replace(/[^/]*\*$|(?<=\/)[A-Z]+\b(?!\.md).*|\.+$/, ''),
  )

t.test('every path of the project that a page names exists', async t => {
  t.same(pathsIn('In lib/a/b.ts. Or `test/x/*.ts`, docs/NAME/y and bin/README.md, not /var/lib/z or dist/lib/z.'), [
    'lib/a/b.ts',
    'test/x/',
    'docs/',
    'bin/README.md',
  ])
  const missing = ['README.md', ...manual].flatMap(page =>
    pathsIn(read(page)).flatMap(path => (existsSync(projectPath(path)) ? [] : `${page}: ${path}`)),
  )
  t.same(missing, [])
})
