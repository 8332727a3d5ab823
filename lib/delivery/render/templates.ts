import nunjucks from 'nunjucks'
import { projectFile } from '../../base/project-files.js'
import { printClock, printDuration } from '../../timing/model/duration.js'
import { assetUrl } from './assets.js'

const templates: nunjucks.Environment = new nunjucks.Environment(new nunjucks.FileSystemLoader(projectFile('views')), {
  autoescape: true,
  trimBlocks: true,
  lstripBlocks: true,
})
  .addGlobal('asset', assetUrl)
  // The character, as the feed and the translations write it: a page's text must have one spelling (public/wire.js).
  .addGlobal('nbsp', '\u00a0')
  .addFilter('duration', (ms: number | null) => (ms === null ? '' : printDuration(ms)))
  .addFilter('clock', (ms: number | null) => (ms === null ? '' : printClock(ms)))

/** For the few lines that are too many and too plain for a template. */
export function escaped(text: string): string {
  return String(templates.getFilter('escape')(text))
}

/** Renders views/NAME.njk. Every value is escaped unless the template marks it `safe`. */
export function render(name: string, context: object): string {
  return templates.render(`${name}.njk`, context).replace(/\n\s+/g, '\n').trim()
}
