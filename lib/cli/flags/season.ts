import { InvalidArgumentError, Option } from 'commander'
import { readSeason } from '../../features/championship/files/season-file.js'

export function seasonFlag(): Option {
  return new Option('--season <file>', "the championship's rules and earlier results, as YAML").argParser(path => {
    try {
      return { ...readSeason(path), path }
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message)
    }
  })
}
