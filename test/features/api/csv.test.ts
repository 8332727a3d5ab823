import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { tableCsv, writeCsv } from '../../../lib/features/api/csv.js'
import { run, scratch } from '../../rig/node.js'
import { race } from '../../rig/race.js'
import { sceneFor } from '../../rig/view.js'

t.test('a column stays in its place when it is empty', async t => {
  const linesOf = async (table, ...flags) => {
    const path = join(scratch(), 'table.csv')
    writeFileSync(path, table)
    return (await run(['read', path, '--output', 'csv', ...flags])).stdout.split('\r\n')
  }
  const [bare, full, chosen] = await Promise.all([
    linesOf('number,laps\n7,3\n'),
    linesOf('number,laps,name,team\n7,3,Driver Seven,Owl\n'),
    linesOf('number,laps\n7,3\n', '--columns', 'number,team,laps'),
  ])
  t.equal(bare[0], full[0])
  t.same(chosen.slice(0, 2), ['number,team,laps', '7,,3'])
})

t.test('a column that release 1.0.0 lacked comes after all that it had', async t => {
  const field = race().car('7', { class: 'GT' }).laps('7', 1, '1:30')
  t.match(tableCsv(sceneFor({ topics: ['order'] }, field)), /^position,.*,stops,class,pit_time\r\n/)
})

t.test('a number is one that the spreadsheet of the language reads, below zero too', async t => {
  const cells = [-3.5, 26.2, -152, '1:34.100', '007', '-1+1', 'a,=b', '1,5\n=2']
  t.equal(writeCsv([cells]), `-3.5,26.2,-152,1:34.100,"007",'-1+1,"a,=b","1,5\n=2"\r\n`)
  t.equal(writeCsv([cells], 'de'), `-3,5;26,2;-152;1:34,100;"007";'-1+1;"a,=b";"1,5\n=2"\r\n`)
  t.equal(writeCsv([['1,5', 2]]), '"1,5",2\r\n')
})

t.test('inferred stops are marked in a last column', async t => {
  const racing = race().laps('1', 12, '1:30').laps('2', 12, '1:31')
  racing.laps('7', 5, '1:32').laps('7', 1, '1:42').laps('7', 1, '2:22').laps('7', 4, '1:32')
  const csv = columns => tableCsv(sceneFor({ topics: ['table'] }, racing, { columns }))
  t.equal(csv('stops,number'), 'stops,number,stops_inferred\r\n,1,0\r\n,2,0\r\n1,7,1\r\n')
  t.equal(csv('number,laps'), 'number,laps\r\n1,12\r\n2,12\r\n7,11\r\n')
})
