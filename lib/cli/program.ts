/** What every command runs in: its settings, the version, and a failure as one line. */
import { readFileSync } from 'node:fs'
import { Command } from 'commander'
import { projectFile } from '../base/project-files.js'
import { addSettings } from './flags/settings.js'

/** `commandsNamed` gives them all where none has that name. */
export async function runProgram(
  argv: readonly string[],
  commandsNamed: (name?: string) => Promise<Command[]>,
): Promise<void> {
  const { version } = JSON.parse(readFileSync(projectFile('package.json'), 'utf8')) as { version: string }
  const program = new Command('livetiming').description('Live timing for motor racing').version(version)
  for (const command of await commandsNamed(argv[2])) program.addCommand(command)
  addSettings(program, commandsNamed)
  // A reader such as `head` that has seen enough is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1))
  try {
    await program.parseAsync(argv)
  } catch (error) {
    process.stderr.write(`${error instanceof Error ? error.message : error}\n`, () => process.exit(1))
  }
}
