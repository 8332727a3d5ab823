/** How a node delivers to its viewers. */
import { InvalidArgumentError, Option } from 'commander'
import { NOTICE_FORMS } from '../../delivery/http/channel-site.js'
import { choiceFlag, numberBetween, wholeBetween } from './values.js'

function addFront(text: string, earlier: readonly URL[]): URL[] {
  if (/^http:\/\//i.test(text.trim()) && URL.canParse(text)) return [...earlier, new URL(text)]
  throw new InvalidArgumentError("Give nginx's plain HTTP address, such as http://127.0.0.1:8000.")
}

export function crowdFlags(): Option[] {
  return [
    choiceFlag('--notices <form>', 'with rows, the changed rows ride along with each version', NOTICE_FORMS).default(
      'version',
    ),
    new Option('--warm <url>', 'an nginx in front, whose cache is filled before each notice; may repeat')
      .argParser(addFront)
      .default([], 'none'),
    new Option('--max-streams <n>', 'past so many open streams, new viewers are told to poll')
      .argParser(wholeBetween(0, 10_000_000))
      .default(20_000),
    new Option('--drain <seconds>', 'how long the node goes on answering, unready, after SIGTERM')
      .argParser(numberBetween(0, 600))
      .default(2),
  ]
}
