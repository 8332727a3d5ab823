/** The program in the zip for Windows. It is `livetiming relay`, and imports no other command. */
import { relayCommand } from './commands/relay.js'
import { runProgram } from './program.js'

await runProgram(process.argv.toSpliced(2, 0, 'relay'), async () => [relayCommand()])
