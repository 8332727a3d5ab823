/** Season files to start from, which come with Livetiming. */
import { readdirSync } from 'node:fs'
import { projectFile } from '../../../base/project-files.js'
import type { Season } from '../scoring/season.js'
import { readSeason } from './season-file.js'

const FOLDER = 'views/championship/ready'

let seasons: ReadonlyMap<string, Season> | undefined

/** By their files' names, without the ending. */
export function readySeasons(): ReadonlyMap<string, Season> {
  seasons ??= new Map(
    readdirSync(projectFile(FOLDER))
      .sort()
      .map(file => [file.replace(/\.yaml$/, ''), readSeason(projectFile(`${FOLDER}/${file}`)).season]),
  )
  return seasons
}
