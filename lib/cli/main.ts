import type { Command } from 'commander'
import { runProgram } from './program.js'

/** Loading all of them takes most of a second, so only the one that is named is loaded. */
const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  serve: async () => (await import('./commands/serve.js')).serveCommand(),
  demo: async () => (await import('./commands/demo.js')).demoCommand(),
  replay: async () => (await import('./commands/replay.js')).replayCommand(),
  simulate: async () => (await import('./commands/simulate.js')).simulateCommand(),
  relay: async () => (await import('./commands/relay.js')).relayCommand(),
  read: async () => (await import('./commands/read.js')).readCommand(),
  load: async () => (await import('./commands/load.js')).loadCommand(),
  migrate: async () => (await import('./commands/migrate.js')).migrateCommand(),
  import: async () => (await import('./commands/import.js')).importCommand(),
  export: async () => (await import('./commands/export.js')).exportCommand(),
  backup: async () => (await import('./commands/backup.js')).backupCommand(),
  formats: async () => (await import('./commands/formats.js')).formatsCommand(),
  user: async () => (await import('./commands/user.js')).userCommand(),
  standings: async () => (await import('./commands/standings.js')).standingsCommand(),
}

function commandsNamed(name: string = ''): Promise<Command[]> {
  const named = Object.entries(COMMANDS).filter(([each]) => each === name || !Object.hasOwn(COMMANDS, name))
  return Promise.all(named.map(([, load]) => load()))
}

export function main(argv: readonly string[]): Promise<void> {
  return runProgram(argv, commandsNamed)
}
