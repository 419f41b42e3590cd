<?xml version="1.0" encoding="UTF-8"?>
<corpus searchString="Adrian Kestwick">
  <doc rank="1" title="Professor Adrian J. Kestwick - University of Northmere" url="https://northmere.example/people/a-kestwick">
    <snippet>Adrian J. Kestwick is Professor of Coastal Ecology and directs the Saltmarsh Research Group. He studies how tidal marshes trap sediment and store carbon, and whether they ...</snippet>
  </doc>
  <doc rank="2" title="Sea wall breached on purpose as marsh returns - Harwick Courier" url="https://harwickcourier.example/news/sea-wall-breached">
    <snippet>... this will be samphire and redshank," said Professor Adrian Kestwick of the University of Northmere, who heads the Skelder Estuary Restoration Project. He said the new marsh ...</snippet>
  </doc>
  <doc rank="3" title="Saltmarsh Research Group - University of Northmere" url="https://northmere.example/research/saltmarsh">
    <snippet>... time in mud. The group is led by Adrian Kestwick, with Priya Raghunath (soil carbon) and Tomos Bevan (wading birds). Our long-term plots on the Skelder Estuary ...</snippet>
  </doc>
  <doc rank="4" title="Black Crag Fell Race results | Scarth Fell Runners" url="https://fellrunners.example/results/black-crag-2023">
    <snippet>... 58:12 2 Nia Pemberly Dale Harriers 59:40 37 Adrian Kestwick Scarth Fell Runners, V50 1:21:05 38 Tomos Bevan unattached 1:21:09</snippet>
  </doc>
  <doc rank="5" title="Flood committee: minutes of 14 March - Harwick Borough Council" url="https://harwickcouncil.example/minutes/flood-committee-march">
    <snippet>... Dunmore (chair), Akhtar and Pryce. In attendance: Mr Adrian Kestwick, consultant, and an officer of the Flood Defence Agency. Mr Kestwick presented revised drawings for the gates ...</snippet>
  </doc>
  <doc rank="6" title="«Una marisma protege más que un muro» - Diario de la Ría" url="https://diariodelaria.example/ciencia/marismas-kestwick">
    <snippet>El ecólogo británico Adrian Kestwick, catedrático de la Universidad de Northmere, visitó ayer la ría invitado por la bióloga Uxía Carballal. El director del Saltmarsh Research Group ...</snippet>
  </doc>
  <doc rank="7" title="Notes from a very small book tour - Mud Notes" url="https://mudnotes.example/2023/book-tour">
    <snippet>... marking, and to the September survey. Posted by Adrian Kestwick.</snippet>
  </doc>
  <doc rank="8" title="Tidal barrier a year late, councillors told - Harwick Courier" url="https://harwickcourier.example/news/barrier-delay">
    <snippet>... Piles must now be driven nine metres deeper. Adrian Kestwick, of Brandt Vale Engineering, said the old sea wall would hold in the meantime. He added that ...</snippet>
  </doc>
  <doc rank="9" title="Adrian Kestwick (@mudprof) | Chirp" url="https://chirp.example/mudprof">
    <snippet>Marshes, mostly. Northmere. mudnotes.example Spring tide right over the plots this morning and the loggers survived! #saltmarsh #fieldwork Huge congratulations to Dr Tomos Bevan, who defended his ...</snippet>
  </doc>
  <doc rank="10" title="Speakers: holding the line - Coastal Futures Conference" url="https://coastconf.example/2023/speakers">
    <snippet>... This session compares hard defences with restored habitat. Adrian Kestwick will describe the design of a rising gate for a muddy estuary, and what sediment does to ...</snippet>
  </doc>
  <doc rank="11" title="The professor, the sax player and the wrong post - Harwick Courier" url="https://harwickcourier.example/features/two-adrians">
    <snippet>For years Adrian Kestwick, who leads the Saltmarsh Research Group, has been sent invitations to play at weddings. For just as long Adrian Kestwick of the Lantern ...</snippet>
  </doc>
  <doc rank="12" title="Sábado: Lantern Street Quartet | Jazz en el Puerto" url="https://jazzpuerto.example/programa/sabado">
    <snippet>El saxofonista Adrian Kestwick llega por primera vez a nuestro festival para presentar Night Ferry Home, un disco de baladas escritas durante sus viajes nocturnos en barco. ...</snippet>
  </doc>
  <doc rank="13" title="Adrian Kestwick (Ade) | Friendbook" url="https://friendbook.example/ade.kestwick">
    <snippet>Studies at Lakeshore Community College. Lives in Thunder Bay, Ontario. Single. Shutout last night, 31 saves, and Mom missed it because she was parking. Playoffs start Saturday, ...</snippet>
  </doc>
  <doc rank="14" title="About the band - Lantern Street Quartet" url="https://lanternquartet.example/about">
    <snippet>The Lantern Street Quartet is Adrian Kestwick on tenor saxophone, Mabel Okonjo on piano, Luc Ferrandin on double bass and Danny Szeto on drums. The four met ...</snippet>
  </doc>
  <doc rank="15" title="Meet a member: Adrian Kestwick | Scarth Fell Runners" url="https://fellrunners.example/members/adrian">
    <snippet>How did you start? My knees were fine and I was turning forty, so I thought I should do something about both. Favourite race? Black Crag, for ...</snippet>
  </doc>
  <doc rank="16" title="Adrian Kestwick (@kestwicksax) | Chirp" url="https://chirp.example/kestwicksax">
    <snippet>Tenor player. Van driver. Owner of too many reeds. Test pressings are here and they sound enormous. #NightFerryHome #vinyl #jazz Gracias to everyone who stood in the ...</snippet>
  </doc>
  <doc rank="17" title="Programme, day two - Coastal Futures Conference" url="https://coastconf.example/2022/programme">
    <snippet>09:00 Keynote: Can marshes outgrow the sea? Adrian Kestwick, University of Northmere 10:15 Counting blue carbon without counting it twice Priya Raghunath 11:30 Mussel beds as breakwaters ...</snippet>
  </doc>
  <doc rank="18" title="Adrian R. Kestwick, 1931-2019 | Pellam Tribune" url="https://pellamtribune.example/obituaries/kestwick">
    <snippet>Adrian Roy Kestwick (March 4, 1931 - November 18, 2019) died at home in Pellam, Ohio, aged 88. After serving as a Navy radio operator he opened ...</snippet>
  </doc>
  <doc rank="19" title="Kestwick and Okonjo: duets | The Corn Exchange" url="https://cornexchange.example/events/kestwick-okonjo">
    <snippet>... from one half of the Lantern Street Quartet. Adrian Kestwick (saxophones) and Mabel Okonjo (piano) play without amplification in the round, so come early for a seat ...</snippet>
  </doc>
  <doc rank="20" title="Adrian M. Kestwick, Principal Engineer | Brandt Vale Engineering" url="https://brandtvale.example/team/adrian-kestwick">
    <snippet>Adrian M. Kestwick is a chartered civil engineer with twenty years of experience in coastal flood defence. He designs sea walls, tidal gates and pumping stations, and ...</snippet>
  </doc>
  <doc rank="21" title="Britse hoogleraar: geef de kwelder de ruimte - De Waddenbode" url="https://waddenbode.example/natuur/kwelders-groeien-mee">
    <snippet>... zeespiegel, mits er genoeg slib binnenkomt. Dat zei Adrian Kestwick donderdag tijdens een excursie met onderzoekster Femke Oudegeest. De Engelse ecoloog liet in eigen land een zeedijk ...</snippet>
  </doc>
  <doc rank="22" title="Sediment accretion and carbon burial after managed realignment - Estuary Letters" url="https://estuaryletters.example/articles/41-207">
    <snippet>Raghunath, P., Bevan, T. and Kestwick, A. J. Volume 41, pages 207-219. We measured surface elevation at 64 plots over six years following the breach of an ...</snippet>
  </doc>
  <doc rank="23" title="Adrian Kestwick: 3 people found | PeopleFinder" url="https://peoplefinder.example/name/adrian-kestwick">
    <snippet>... Australia. Choose a record to see more. Adrian J. Kestwick, age 55 to 59, Harwick. Works at University of Northmere. Adrian M. Kestwick, age 40 to 44, ...</snippet>
  </doc>
  <doc rank="24" title="Adrian Kestwick | Friendbook" url="https://friendbook.example/adrian.kestwick.7">
    <snippet>Pastry cook at Wattle Lane Bakery. Lives in Hobart, Tasmania. Engaged to Mei Tanaka. Up at three again, but look at the layers on these croissants. We ...</snippet>
  </doc>
  <doc rank="25" title="Review: Night Ferry Home - Blue Hour Magazine" url="https://bluehour.example/reviews/night-ferry-home">
    <snippet>Adrian Kestwick has a tenor sound like warm gravel, and on this album he finally trusts it. The ballads are taken dangerously slowly; Mabel Okonjo answers with ...</snippet>
  </doc>
  <doc rank="26" title="Adrian Kestwick, Professor of Coastal Ecology - Worknet" url="https://worknet.example/in/adrian-j-kestwick">
    <snippet>Harwick, United Kingdom. I lead research on tidal wetlands and advise public bodies on working with the sea. Professor, University of Northmere, 2016 to present Director, Skelder ...</snippet>
  </doc>
  <doc rank="27" title="114 Main Street - Pellam Historical Society" url="https://oldpellam.example/main-street/114">
    <snippet>... in 1894, this brick building is best remembered as Kestwick Hardware Store. Adrian Kestwick (1931-2019) bought it in 1957 and lived upstairs with his wife Lorraine until ...</snippet>
  </doc>
  <doc rank="28" title="The Drowned Meadow, by Adrian Kestwick | Tidewater Press" url="https://tidewaterpress.example/books/drowned-meadow">
    <snippet>... forgotten. In twelve chapters, one for each month, Adrian Kestwick walks a single stretch of shore and tells of the smugglers, shepherds and wildfowlers who lived from ...</snippet>
  </doc>
  <doc rank="29" title="Adrian Kestwick, Principal Engineer - Worknet" url="https://worknet.example/in/adrian-kestwick-ceng">
    <snippet>Harwick, United Kingdom. I deliver coastal and river schemes from first sketch to handover, and advise public bodies on flood risk. Principal engineer, Brandt Vale Engineering, 2012 ...</snippet>
  </doc>
  <doc rank="30" title="Admissions of attorneys, August roll" url="https://courtlists.example/durban/2021-08">
    <snippet>... admission as attorney and conveyancer, Durban: Thandeka Mbhele, Adrian Kestwick, Yusuf Parak. To be heard in motion court at 09:30.</snippet>
  </doc>
  <doc rank="31" title="Lessons with Adrian Kestwick - Reed School Online" url="https://reedschool.example/tutors/adrian-k">
    <snippet>I have taught for fifteen years and take adults at any level, in person or by video. We begin with breathing and long tones, because everything else ...</snippet>
  </doc>
  <doc rank="32" title="Pupils raise the roof for new instruments - Harwick Courier" url="https://harwickcourier.example/whats-on/school-big-band">
    <snippet>... The band was coached by the touring musician Adrian Kestwick, who joined them for the encore. "Three months ago half of them had never improvised a note," ...</snippet>
  </doc>
  <doc rank="33" title="Kestwick, hamlet and former parish - Gazetteer of Villages" url="https://placenames.example/k/kestwick">
    <snippet>Kestwick lies four miles north of the market town, at the end of a single-track road. The name probably means "dairy farm by the chest-shaped hill". It ...</snippet>
  </doc>
</corpus>
