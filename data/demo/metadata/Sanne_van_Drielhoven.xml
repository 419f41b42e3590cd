<?xml version="1.0" encoding="UTF-8"?>
<corpus searchString="Sanne van Drielhoven">
  <doc rank="1" title="Dr. Sanne E. van Drielhoven, kinderlongarts - Maasoever Ziekenhuis" url="https://maasoever.example/specialisten/van-drielhoven">
    <snippet>Sanne E. van Drielhoven werkt sinds 2011 als kinderlongarts in het Maasoever Ziekenhuis in Zwolle. Zij behandelt kinderen met ernstig astma en leidt de Schone Lucht Studie, ...</snippet>
  </doc>
  <doc rank="2" title="Thuis blazen scheelt een rit naar de poli - Maasoever Ziekenhuis" url="https://maasoever.example/nieuws/thuis-blazen">
    <snippet>... een aanval nu dagen eerder aankomen”, zegt Sanne van Drielhoven. In de proefperiode daalde het aantal opnames met een derde. Wie liever naar het spreekuur komt, blijft ...</snippet>
  </doc>
  <doc rank="3" title="«Los pulmones solo crecen una vez» | Salud Infantil Hoy" url="https://saludinfantil.example/entrevistas/aire-en-las-aulas">
    <snippet>La pediatra neerlandesa Sanne van Drielhoven ha seguido durante cuatro años a 1.200 escolares de Zwolle. Su conclusión es que estudiar junto a una autopista frena el ...</snippet>
  </doc>
  <doc rank="4" title="Susanna (Sanne) van Drielhoven, 1926-2018 | Familieberichten" url="https://familieberichten.example/2018/van-drielhoven">
    <snippet>... leven is rustig ingeslapen onze lieve tante Sanne van Drielhoven, oud-vroedvrouw. Tiel, 12 januari 1926 - Culemborg, 3 oktober 2018. Zij hielp ruim drieduizend kinderen ter wereld ...</snippet>
  </doc>
  <doc rank="5" title="Rondje landgoed Drielhoven, 9 kilometer - Wandelroutes" url="https://wandelroutes.example/betuwe/drielhoven">
    <snippet>Vanaf de parkeerplaats van Drielhoven loopt u door de beukenlaan naar het koetshuis. Sla bij de vijver linksaf en volg de gele paaltjes door de boomgaard, die ...</snippet>
  </doc>
  <doc rank="6" title="Uitslag Dijkenloop, 10 kilometer vrouwen | Hardlopen Oost" url="https://hardlopenoost.example/uitslagen/dijkenloop">
    <snippet>1 Ilona Westerik Kampen 38.52 2 Sanne van Drielhoven Zwolle 40.17 3 Fatima Bouzid Hattem 41.03 Met windkracht zes op de terugweg zat een parcoursrecord er niet ...</snippet>
  </doc>
  <doc rank="7" title="Sanne van Drielhoven | Friendbook" url="https://friendbook.example/sanne.vandrielhoven.04">
    <snippet>Woont in Eersel. Zat op het Kempen Lyceum. Sleutelbeen gebroken, fiets nog heel. Dat laatste vroeg mijn vader als eerste. Over drie weken mag ik weer op ...</snippet>
  </doc>
  <doc rank="8" title="Nieuwe school krijgt muren van stro - De IJsselpost" url="https://ijsselpost.example/regio/school-van-stro">
    <snippet>... Wilgenkade, ver van de snelweg. Volgens ontwerper Sanne van Drielhoven zorgen leem en goede ventilatie voor gezonde lucht in de klas. “Kinderen zitten hier duizend uur per ...</snippet>
  </doc>
  <doc rank="9" title="Sanne van Drielhoven (@doktersanne) | Chirp" url="https://chirp.example/doktersanne">
    <snippet>Kinderlongarts in Zwolle. Geen medisch advies via berichtjes. Vanavond windstil en koud. Laat de houtkachel uit, mijn patiënten danken u. #houtrook #astma Vandaag deelnemer nummer 1.200 gemeten! ...</snippet>
  </doc>
  <doc rank="10" title="Conferencia: madera en altura - Obra Viva" url="https://obraviva.example/agenda/madera-en-altura">
    <snippet>La arquitecta Sanne van Drielhoven, fundadora de Studio Driel, abrirá el ciclo de otoño en Bilbao. Hablará de vivienda social desmontable y de cómo convencer a bomberos, ...</snippet>
  </doc>
  <doc rank="11" title="Wie helpt u? | Notariskantoor Veen" url="https://notarisveen.example/medewerkers">
    <snippet>Kandidaat-notaris mr. Sanne van Drielhoven is uw aanspreekpunt voor testamenten, samenlevingscontracten en de afwikkeling van nalatenschappen. Zij studeerde in Groningen en werkt sinds 2020 op ons kantoor ...</snippet>
  </doc>
  <doc rank="12" title="Het bestuur | Stichting Vrije Adem" url="https://vrijeadem.example/bestuur">
    <snippet>... (voorzitter), Mirjam de Roode (penningmeester) en dr. Sanne van Drielhoven (medisch adviseur). De bestuursleden ontvangen geen vergoeding en treden na vier jaar af. Aanvragen voor onderzoek beoordelen ...</snippet>
  </doc>
  <doc rank="13" title="Sanne J. van Drielhoven, kinderfysiotherapeut - Fysio Assendorp" url="https://fysioassendorp.example/team/sanne">
    <snippet>Sanne J. van Drielhoven helpt kinderen die moeite hebben met bewegen, schrijven of sporten. Zij geeft ook ademhalingsoefeningen aan kinderen met astma en betrekt de ouders bij ...</snippet>
  </doc>
  <doc rank="14" title="Dutch sprinter, 20, turns professional - Peloton Wire" url="https://pelotonwire.example/transfers/van-drielhoven">
    <snippet>Sanne van Drielhoven has signed a two-year contract with Aurora Cycling after five wins this season for Team Veldhuis Kozijnen. The former speed skater only began racing ...</snippet>
  </doc>
  <doc rank="15" title="Omloop van de Kempen, beloften vrouwen - Koersuitslagen" url="https://koersuitslagen.example/2024/omloop-van-de-kempen">
    <snippet>1 Sanne van Drielhoven Team Veldhuis Kozijnen 2.58.14 2 Lore Vanacker Schelde Dames zelfde tijd 3 Britt Aalbers Team Veldhuis Kozijnen op 12 seconden Een kopgroep van ...</snippet>
  </doc>
  <doc rank="16" title="Meer benauwde kinderen op scholen langs de snelweg - De IJsselpost" url="https://ijsselpost.example/regio/scholen-langs-snelweg">
    <snippet>... resultaten van de Schone Lucht Studie. Kinderarts Sanne van Drielhoven wil dat de gemeente geen nieuwe scholen meer naast drukke wegen bouwt. “Longen groeien maar één keer.” ...</snippet>
  </doc>
  <doc rank="17" title="Pim Piept, door Sanne van Drielhoven - Uitgeverij Merel" url="https://uitgeverijmerel.example/pim-piept">
    <snippet>... over astma, met achterin uitleg voor ouders. Sanne van Drielhoven is kinderarts en bedacht het verhaal in haar spreekkamer. De tekeningen zijn van Lotte Marijnissen. Gebonden, 32 ...</snippet>
  </doc>
  <doc rank="18" title="Op bezoek bij de kasten van Sanne | Imkers aan de IJssel" url="https://imkerszwolle.example/leden/sanne">
    <snippet>Achter op haar volkstuin heeft Sanne van Drielhoven drie bijenvolken staan. Ze begon zes jaar geleden met de basiscursus en slingerde deze zomer 41 kilo lindehoning. Vorig ...</snippet>
  </doc>
  <doc rank="19" title="Programma donderdag - Nationale Longdagen" url="https://longdagen.example/2023/programma">
    <snippet>09.30 Wat ademt een kleuter in? Sanne van Drielhoven, Maasoever Ziekenhuis 10.45 Nieuwe medicijnen bij ernstig astma Greta Lindqvist 13.30 Stoppen met vapen op het schoolplein Daan ...</snippet>
  </doc>
  <doc rank="20" title="Eindstand schoolschaak groep 7" url="https://jeugdschaak.example/2016/eindstand.pdf">
    <snippet>... ronden: 1. Milan Terpstra 6,5 punten; 2. Sanne van Drielhoven (Dokkum) 6 punten; 3. Noor Haddad 5 punten.</snippet>
  </doc>
  <doc rank="21" title="Over het bureau - Studio Driel" url="https://studiodriel.example/bureau">
    <snippet>... in 2013 in Rotterdam opgericht door architect Sanne van Drielhoven. Wij ontwerpen woningen en scholen van hout, stro en materiaal dat al een leven achter de rug ...</snippet>
  </doc>
  <doc rank="22" title="Sanne van Drielhoven (@sannesprint) | Chirp" url="https://chirp.example/sannesprint">
    <snippet>Fietst hard, klimt slecht. Brabant. GEWONNEN! Britt trok de sprint perfect aan, ik hoefde alleen nog mijn wiel te gooien. #koers #Kempen Vijf uur regen, twee keer ...</snippet>
  </doc>
  <doc rank="23" title="De vroedvrouw op de brommer - Streekarchief Rivierenland" url="https://streekarchief.example/verhalen/vroedvrouw-op-de-brommer">
    <snippet>... het geluid: als de Solex van zuster Sanne van Drielhoven (1926-2018) over de dijk kwam, werd er ergens een kind geboren. Bij hoog water liet zij zich ...</snippet>
  </doc>
  <doc rank="24" title="Traffic pollution and lung growth in Dutch schoolchildren - Airways Journal" url="https://airwaysjournal.example/articles/18-344">
    <snippet>Sanne E. van Drielhoven, Youssef el Amrani and Greta Lindqvist, Maasoever Hospital, Zwolle. We followed 1,200 children for four years, with annual spirometry and nitrogen dioxide sensors ...</snippet>
  </doc>
  <doc rank="25" title="Deze week voorgelezen: een draakje zonder vuur - De Boekenkist" url="https://boekenkist.example/voorlezen/draakje">
    <snippet>... achter elkaar horen, en dat zegt genoeg. Sanne van Drielhoven rijmt soms wat stroef, maar ze weet precies waar een kleuter bang voor is. De platen van ...</snippet>
  </doc>
  <doc rank="26" title="Kleuters kunnen geen koprol meer - De IJsselpost" url="https://ijsselpost.example/regio/kleuters-koprol">
    <snippet>... moeite met vangen, hinkelen en klimmen. Fysiotherapeut Sanne van Drielhoven begint daarom met het gratis Beweeg Mee Uurtje op woensdagmiddag. “Kinderen zitten te veel en vallen te ...</snippet>
  </doc>
  <doc rank="27" title="Sanne van Drielhoven, architect and founder - Worknet" url="https://worknet.example/in/sanne-van-drielhoven-architect">
    <snippet>Rotterdam, Netherlands. I design homes and schools that store carbon and can be taken apart again. We are hiring a technical designer. Founder, Studio Driel, 2013 to ...</snippet>
  </doc>
  <doc rank="28" title="Gouden Spant voor De Houten Haven | Het Bouwblad" url="https://bouwblad.example/prijzen/gouden-spant">
    <snippet>... 74 woningen stonden er in elf maanden. Sanne van Drielhoven gebruikte haar dankwoord om uit te halen naar verzekeraars, die volgens haar “nog denken dat het 1666 ...</snippet>
  </doc>
  <doc rank="29" title="Sanne van Drielhoven: 3 people found | PeopleFinder" url="https://peoplefinder.example/name/sanne-van-drielhoven">
    <snippet>... Choose a record to see more. Sanne J. van Drielhoven, age 25 to 29, Zwolle. Works at Fysio Assendorp. Sanne van Drielhoven, age 40 to 44, Rotterdam. ...</snippet>
  </doc>
  <doc rank="30" title="Sanne van Drielhoven, kinderfysiotherapeut - Worknet" url="https://worknet.example/in/sanne-j-van-drielhoven">
    <snippet>Zwolle, Nederland. Ik wil dat ieder kind met plezier kan meedoen op het schoolplein, ook als dat niet vanzelf gaat. Kinderfysiotherapeut, Fysio Assendorp, sinds 2018 Oprichter, Beweeg ...</snippet>
  </doc>
  <doc rank="31" title="A building you can unscrew | Timber Review" url="https://timberreview.example/interviews/van-drielhoven">
    <snippet>"Glue is a failure of imagination," says Sanne van Drielhoven. The Rotterdam architect keeps a list of every beam and bolt in De Houten Haven, so that ...</snippet>
  </doc>
  <doc rank="32" title="Verleende omgevingsvergunning, Wilgenkade 8 - Gemeenteblad" url="https://gemeenteblad.example/2023/55120">
    <snippet>... houtskelet met isolatie van stro. Gemachtigde: ir. Sanne van Drielhoven te Rotterdam. Zaaknummer 2023/0871. Belanghebbenden kunnen op grond van artikel 7:1 van de Algemene wet bestuursrecht bezwaar ...</snippet>
  </doc>
  <doc rank="33" title="Sanne van Drielhoven | Friendbook" url="https://friendbook.example/sanne.underwater">
    <snippet>Diving instructor at Blue Turtle Divers. Lives in Kralendijk, Bonaire. From Antwerp. Dive number two thousand today, and an eagle ray turned up for the occasion. Six ...</snippet>
  </doc>
  <doc rank="34" title="Afspraak bij Sanne? Vraag even welke - De IJsselpost" url="https://ijsselpost.example/regio/twee-keer-sanne">
    <snippet>... adres. Zwolle heeft namelijk twee zorgverleners die Sanne van Drielhoven heten: de kinderlongarts van het Maasoever Ziekenhuis en de fysiotherapeut van Fysio Assendorp. Familie zijn ze niet. ...</snippet>
  </doc>
</corpus>
