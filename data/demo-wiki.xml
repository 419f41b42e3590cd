<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11">
  <!-- An invented wiki about the invented people of the demo. -->
  <siteinfo>
    <sitename>Demo wiki</sitename>
    <base>https://wiki.example/wiki/Main_Page</base>
    <case>first-letter</case>
  </siteinfo>
  <page>
    <title>Adrian Kestwick (ecologist)</title><ns>0</ns>
    <revision><text>'''Adrian J. Kestwick''' is a professor of [[coastal ecology]] at the [[University of Northmere]]. He studies how a [[salt marsh]] traps [[sediment]] behind a breached [[sea wall]], and leads the [[managed realignment]] of the [[Skelder Estuary|Skelder]].</text></revision>
  </page>
  <page>
    <title>Adrian Kestwick (saxophonist)</title><ns>0</ns>
    <revision><text>'''Adrian Kestwick''' is a [[jazz]] musician who plays the [[saxophone]] in the [[Lantern Street Quartet]] with [[Mabel Okonjo]]. He wrote [[Skelder (waltz)|Skelder]] and most of ''[[Night Ferry Home]]''.</text></revision>
  </page>
  <page>
    <title>University of Northmere</title><ns>0</ns>
    <revision><text>The '''University of Northmere''' is known for [[coastal ecology]]. [[Adrian Kestwick (ecologist)|Adrian Kestwick]] runs its [[saltmarsh]] group, which measures [[sediment]] in the [[Skelder Estuary]] and advises on [[managed realignment]].</text></revision>
  </page>
  <page>
    <title>Skelder Estuary</title><ns>0</ns>
    <revision><text>The '''Skelder Estuary''' lies below [[Harwick]]. Its [[sea wall]] was cut to restore [[salt marsh]], a [[managed realignment]] planned by [[Adrian Kestwick (ecologist)|Kestwick]] of the [[University of Northmere]]. [[Samphire]] now grows there.</text></revision>
  </page>
  <page>
    <title>Salt marsh</title><ns>0</ns>
    <revision><text>This habitat is flooded by the [[tide]], which leaves [[sediment]]. [[Samphire]] is the first plant to settle. [[Adrian Kestwick (ecologist)|Kestwick]] of the [[University of Northmere]] found that the marshes of the [[Skelder Estuary|Skelder]] shelter a [[sea wall]].</text></revision>
  </page>
  <page>
    <title>Managed realignment</title><ns>0</ns>
    <revision><text>A [[sea wall]] is moved inland so that the [[tide]] can make new [[salt marsh]], with [[samphire]] in three summers. [[Adrian Kestwick (ecologist)|Adrian Kestwick]] led the scheme on the [[Skelder Estuary|Skelder]].</text></revision>
  </page>
  <page>
    <title>Sea wall</title><ns>0</ns>
    <revision><text>A bank that keeps the [[tide]] off low land. The one at [[Harwick]] was built by [[Brandt Vale Engineering]].</text></revision>
  </page>
  <page>
    <title>Samphire</title><ns>0</ns>
    <revision><text>A fleshy plant of the [[salt marsh]], covered by each spring [[tide]]. It is gathered on the [[Skelder Estuary]].</text></revision>
  </page>
  <page>
    <title>Sediment</title><ns>0</ns>
    <revision><text>Mud and sand that the [[tide]] carries.</text></revision>
  </page>
  <page>
    <title>Tide</title><ns>0</ns>
    <revision><text>The daily rise and fall of the sea.</text></revision>
  </page>
  <page>
    <title>Coastal ecology</title><ns>0</ns>
    <revision><text>The study of shore life, such as that of a [[salt marsh]].</text></revision>
  </page>
  <page>
    <title>Harwick</title><ns>0</ns>
    <revision><text>A town on the [[Skelder Estuary]], behind a [[sea wall]]. Concerts are held in its [[Corn Exchange]].</text></revision>
  </page>
  <page>
    <title>Brandt Vale Engineering</title><ns>0</ns>
    <revision><text>A firm that designs flood defences, among them the [[sea wall]] at [[Harwick]].</text></revision>
  </page>
  <page>
    <title>Lantern Street Quartet</title><ns>0</ns>
    <revision><text>A [[jazz]] band of [[Adrian Kestwick (saxophonist)|Adrian Kestwick]] on [[saxophone|sax]] and [[Mabel Okonjo]] on [[piano]]. It recorded ''[[Night Ferry Home]]'', with the waltz [[Skelder (waltz)|Skelder]], at the [[Corn Exchange]].</text></revision>
  </page>
  <page>
    <title>Night Ferry Home</title><ns>0</ns>
    <revision><text>An album by the [[Lantern Street Quartet]], recorded at the [[Corn Exchange]]. [[Adrian Kestwick (saxophonist)|Kestwick]] opens it alone on [[saxophone]], and [[Mabel Okonjo]] closes it with [[Skelder (waltz)]].</text></revision>
  </page>
  <page>
    <title>Mabel Okonjo</title><ns>0</ns>
    <revision><text>She plays [[jazz]] [[piano]] in the [[Lantern Street Quartet]], and [[saxophone]] duets with [[Adrian Kestwick (saxophonist)|Adrian Kestwick]] at the [[Corn Exchange]]. She arranged [[Skelder (waltz)]].</text></revision>
  </page>
  <page>
    <title>Skelder (waltz)</title><ns>0</ns>
    <revision><text>A tune by [[Adrian Kestwick (saxophonist)|Adrian Kestwick]], played by the [[Lantern Street Quartet]].</text></revision>
  </page>
  <page>
    <title>Corn Exchange</title><ns>0</ns>
    <revision><text>A hall in [[Harwick]] where the [[Lantern Street Quartet]] often plays [[jazz]].</text></revision>
  </page>
  <page>
    <title>Jazz</title><ns>0</ns>
    <revision><text>Music that is largely improvised, often on [[saxophone]] and [[piano]].</text></revision>
  </page>
  <page>
    <title>Saxophone</title><ns>0</ns>
    <revision><text>A brass instrument with a reed, common in [[jazz]].</text></revision>
  </page>
  <page>
    <title>Piano</title><ns>0</ns>
    <revision><text>A keyboard instrument.</text></revision>
  </page>
  <page>
    <title>Universidad de la Ribera</title><ns>0</ns>
    <revision><text>Universidad argentina, conocida por su cátedra de [[derecho del consumidor]] y por su labor con [[Consumo Claro]].</text></revision>
  </page>
  <page>
    <title>Consumo Claro</title><ns>0</ns>
    <revision><text>Asociación que asesora sobre [[derecho del consumidor]] junto con la [[Universidad de la Ribera]].</text></revision>
  </page>
  <page>
    <title>Derecho del consumidor</title><ns>0</ns>
    <revision><text>Las normas que protegen a quien compra. Las divulga [[Consumo Claro]].</text></revision>
  </page>
  <page>
    <title>Casa Lumbre</title><ns>0</ns>
    <revision><text>Restaurante de siete mesas que ganó la [[Cuchara de Oro]].</text></revision>
  </page>
  <page>
    <title>Cuchara de Oro</title><ns>0</ns>
    <revision><text>Premio de cocina, concedido a [[Casa Lumbre]].</text></revision>
  </page>
  <page>
    <title>Maasoever Ziekenhuis</title><ns>0</ns>
    <revision><text>Een ziekenhuis dat samenwerkt met de [[Stichting Vrije Adem]].</text></revision>
  </page>
  <page>
    <title>Stichting Vrije Adem</title><ns>0</ns>
    <revision><text>Een stichting voor schone lucht, opgericht in het [[Maasoever Ziekenhuis]].</text></revision>
  </page>
  <page>
    <title>Studio Driel</title><ns>0</ns>
    <revision><text>Het architectenbureau dat [[De Houten Haven]] ontwierp.</text></revision>
  </page>
  <page>
    <title>De Houten Haven</title><ns>0</ns>
    <revision><text>Een houten woongebouw van [[Studio Driel]].</text></revision>
  </page>
  <page>
    <title>Kestwick</title><ns>0</ns>
    <revision><text>'''Kestwick''' may be the [[Adrian Kestwick (ecologist)|ecologist]] or the [[Adrian Kestwick (saxophonist)|saxophonist]].
{{disambiguation}}</text></revision>
  </page>
  <page>
    <title>List of estuaries</title><ns>0</ns>
    <revision><text>* [[Skelder Estuary]]</text></revision>
  </page>
  <page>
    <title>Saltmarsh</title><ns>0</ns><redirect title="Salt marsh"/>
    <revision><text>#REDIRECT [[Salt marsh]]</text></revision>
  </page>
  <page>
    <title>Northmere University</title><ns>0</ns><redirect title="University of Northmere"/>
    <revision><text>#REDIRECT [[University of Northmere]]</text></revision>
  </page>
  <page>
    <title>Tenor saxophone</title><ns>0</ns><redirect title="Saxophone"/>
    <revision><text>#REDIRECT [[Saxophone]]</text></revision>
  </page>
</mediawiki>
