import t from 'tap'
import { readEntryList, UnknownColumns, writeEntryList } from '../../../../lib/features/meetings/entries/read.js'

const read = (text: string) =>
  readEntryList(text).entries.map(car =>
    [car.number, car.group, car.drivers.join('+'), car.team, car.make, car.class].join('|'),
  )
const faultOf = (text: string) => {
  try {
    return read(text)
  } catch (error) {
    return `${error.line}: ${error.message}`
  }
}

t.test('a list reads the same however it is laid out', async t => {
  const wanted = ['07|GT|Driver One+Driver Two|Team A|Alpha GT3|Pro', '07|Minis|Driver Three||Beta|']
  const sheets = {
    commas:
      'Number,Group,Drivers,Team,Car,Class\n07,GT,"Driver One, Driver Two",Team A,Alpha GT3,Pro\n07,Minis,Driver Three,,Beta,',
    'a title and a column a driver':
      'Entry list;;\r\n\r\nCar No.;Race Group;Driver 1;Co-driver;Entrant;Make;Model;CLASS\r\n;;;\r\n07;GT;Driver One;Driver Two;Team A;Alpha;GT3;Pro\r\n#07;Minis;Driver Three;TBA;;Beta\r\n',
    'groups as headings':
      '#\tName\tTeam\tVehicle\tCategory\nGT\n07\tDriver One / Driver Two\tTeam A\tAlpha GT3\tPro\n\nMinis\t\t\n#\tName\tTeam\tVehicle\tCategory\n07\tDriver Three\t\tBeta',
    'the first group above the headings':
      'Entries\nGT\nNo\tDriver\tTeam\tCar\tClass\n07\tDriver One & Driver Two\tTeam A\tAlpha GT3\tPro\nMinis\nNo\tDriver\tTeam\tCar\tClass\n07\tDriver Three\t\tBeta',
    'names in parts':
      'St.-Nr.;Gruppe;Vorname;Name;Beifahrer;Bewerber;Fahrzeug;Klasse\n07;GT;Driver;One;Driver Two;Team A;Alpha GT3;Pro\n07;Minis;Driver;Three;;;Beta;',
  }
  for (const [name, text] of Object.entries(sheets)) t.same(faultOf(text), wanted, name)
})

t.test('"Car #" is the number, and so is "Car" where nothing else is', async t => {
  t.same(read('Car #,Driver,Car\n7,Driver One,Alpha'), ['7||Driver One||Alpha|'])
  t.same(read('Car,Driver,Make\n7,Driver One,Alpha'), ['7||Driver One||Alpha|'])
})

t.test('a name with its surname first is one driver', async t => {
  t.same(read('No;Driver\n7;One, Driver'), ['7||One, Driver|||'])
})

t.test('other columns are named, and their cells are not kept', async t => {
  const list = readEntryList('No,Driver,E-mail\n7,Driver One,one@example.org')
  t.same(list.unread, ['E-mail'])
  t.notMatch(JSON.stringify(list), 'example.org')
})

t.test('what is unclear is refused, with its line and cause', async t => {
  t.match(faultOf('7,Driver One'), /No line of headings was found/)
  t.match(faultOf('No,Driver\n7,Driver One\n7,Driver Two'), /^3: car 7 is on line 2 too/)
  t.match(faultOf('No,Driver\n7,Driver One\n,Driver Two'), /^3: the car has no number/)
  t.match(faultOf('No,Driver\nDriver One,7'), /^2: "Driver One" is not a car's number/)
  t.match(faultOf('No,Car No,Driver\n1,7,Driver One'), /^1: "No" and "Car No" may each be the car's number/)
})

t.test('the text that the desk offers for editing reads back unchanged', async t => {
  const { entries } = readEntryList('No,Group,Driver,Team\n07,GT,Driver One/Driver Two,"A; ""B"""\n8,,,')
  t.same(readEntryList(writeEntryList(entries)).entries, entries)
})

t.test('a name in two columns is one driver', async t => {
  const one = ['Name,Surname\n7,Ann,Alder', 'Last Name,Name\n7,Alder,Ann', 'Name,Surname\n7,Ann Alder,Alder']
  for (const text of one) t.same(read(`Number,${text}`), ['7||Ann Alder|||'], text)
  t.same(read('Number,Surname,Co-driver\n7,Alder,Bo Birch'), ['7||Alder+Bo Birch|||'])
  const crew = 'NUMBER;DRIVER1_FIRSTNAME;DRIVER1_SECONDNAME;DRIVER2_FIRSTNAME;DRIVER2_SECONDNAME\n7;Ann;Alder;Bo;Birch'
  t.same(read(crew), ['7||Ann Alder+Bo Birch|||'])
})

t.test("MotorsportReg's headings are read, and its classes tell two cars of one number apart", async t => {
  const headings = '"Last Name","First Name","Member #","Class + Modifier/PAX","No.","Vehicle Year/Make/Model/Color"'
  t.same(read(`${headings}\nAlder,Ann,101,AS,1,2019 Aster\nBirch,Bo,102,BS,1,2004 Lark`), [
    '1||Ann Alder||2019 Aster|AS',
    '1||Bo Birch||2004 Lark|BS',
  ])
})

t.test("headings are read in each of the product's languages", async t => {
  const inParts = [
    'N°;Prénom;Nom;Écurie;Voiture;Catégorie',
    'Dorsal;Nombre;Apellidos;Equipo;Vehículo;Clase',
    'Numero;Nome;Cognome;Scuderia;Vettura;Classe',
    'Nº;Nome;Apelido;Equipa;Viatura;Categoria',
    'Startnummer;Voornaam;Achternaam;Team;Auto;Klasse',
    'Startnr;Förnamn;Efternamn;Klubb;Bil;Klass',
    'Nro;Etunimi;Sukunimi;Seura;Merkki;Luokka',
    'Nr startowy;Imię;Nazwisko;Zespół;Samochód;Klasa',
    'St. č.;Jméno;Příjmení;Tým;Vůz;Třída',
  ]
  const wanted = ['7||Ann Alder|Jade|Aster|GT']
  for (const headings of inParts) t.same(faultOf(`${headings}\n7;Ann;Alder;Jade;Aster;GT`), wanted, headings)
  for (const headings of [
    'ゼッケン;ドライバー;チーム;車名;クラス',
    '车号;车手;车队;车型;组别',
    '№;Pilote;Équipe;Marque;Classe',
  ])
    t.same(faultOf(`${headings}\n7;Ann Alder;Jade;Aster;GT`), wanted, headings)
})

t.test('where headings are unknown, the operator says which column is which', async t => {
  const text = 'Nevezési lista\nRajtszám;Versenyző;Team\n7;Ann Alder;Jade'
  const error = t.throws(() => readEntryList(text))
  t.type(error, UnknownColumns)
  t.same((error as UnknownColumns).columns, [
    { heading: 'Rajtszám', column: null },
    { heading: 'Versenyző', column: null },
    { heading: 'Team', column: 'team' },
  ])
  const chosen = new Map(Object.entries({ Rajtszám: 'number', Versenyző: 'driver', Team: null } as const))
  t.match(readEntryList(text, chosen), {
    entries: [{ number: '7', drivers: ['Ann Alder'], team: undefined }],
    unread: ['Team'],
  })
  t.equal(readEntryList('No,Car No,Driver\n1,7,Ann Alder', new Map([['No', null]])).entries[0]?.number, '7')
})
