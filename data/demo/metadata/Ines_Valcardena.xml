<?xml version="1.0" encoding="UTF-8"?>
<corpus searchString="Inés Valcárdena">
  <doc rank="1" title="Dra. Inés M. Valcárdena | Universidad de la Ribera" url="https://derecho.uribera.example/docentes/valcardena">
    <snippet>Inés M. Valcárdena es abogada y profesora titular de Derecho del Consumidor en la Universidad de la Ribera, en La Plata. Investiga las cláusulas abusivas en los ...</snippet>
  </doc>
  <doc rank="2" title="Se rompió y está en garantía: qué hacer - Consumo Claro" url="https://consumoclaro.example/guias/garantia">
    <snippet>Por Inés Valcárdena. Guardá siempre la factura y hacé el reclamo por escrito, aunque en el local te digan que alcanza con llamar. Pedí una constancia cada ...</snippet>
  </doc>
  <doc rank="3" title="Resolución 412/2021: designación | Boletín Legal" url="https://boletinlegal.example/avisos/2021/4417">
    <snippet>... resuelve: Artículo 1°. Desígnase a la Dra. Inés María Valcárdena como vocal titular, con carácter ad honorem y por el término de dos años. Artículo 2°. Comuníquese, ...</snippet>
  </doc>
  <doc rank="4" title="Speaker: Ines Valcardena - Consumer Law Forum" url="https://consumerlawforum.example/speakers/valcardena">
    <snippet>Ines Valcardena teaches consumer law at the Universidad de la Ribera in Argentina and is president of Consumo Claro. She acted for 40,000 customers in the class ...</snippet>
  </doc>
  <doc rank="5" title="La Cuchara de Oro se queda en Soria - La Voz del Pinar" url="https://vozdelpinar.example/provincia/cuchara-de-oro">
    <snippet>La soriana Inés Valcárdena recogió el lunes el premio Cuchara de Oro por su escabeche de níscalos. El jurado destacó que Casa Lumbre compra casi todo a ...</snippet>
  </doc>
  <doc rank="6" title="Nuestro equipo - Consumo Claro" url="https://consumoclaro.example/equipo">
    <snippet>... 2008 alrededor de una mesa de cocina. Preside Inés Valcárdena y la acompañan Julián Echagüe, tesorero, y Rocío Benavídez, a cargo de los reclamos. No cobramos por ...</snippet>
  </doc>
  <doc rank="7" title="Inés Valcárdena | Friendbook" url="https://friendbook.example/ines.valcardena.01">
    <snippet>Estudia Enfermería. Vive en Soria. ¡Bronce! Todavía no me lo creo. Gracias a todos los que madrugasteis para verlo por el móvil, y a Maite por aguantarme ...</snippet>
  </doc>
  <doc rank="8" title="La Justicia reconoce como empleados a doce repartidores - El Platense" url="https://elplatense.example/economia/repartidores-fallo">
    <snippet>... te sanciona, tenés un jefe», dijo la abogada Inés Valcárdena, del Estudio Barreiro, que presentó la demanda con apoyo del Sindicato de Mensajeros Unidos. La empresa anticipó ...</snippet>
  </doc>
  <doc rank="9" title="Resolución 88/2022: homologación | Boletín Legal" url="https://boletinlegal.example/avisos/2022/981">
    <snippet>... Mensajeros Unidos, con el patrocinio de la Dra. Inés Valcárdena, y la cámara empresaria del sector. Artículo 2°. Comuníquese, publíquese y archívese. Firmado: Horacio Lemos Paz, secretario. ...</snippet>
  </doc>
  <doc rank="10" title="Programa de la comisión 3 - Jornadas de Derecho Privado" url="https://jornadasderecho.example/2022/programa">
    <snippet>9:30 Crédito fácil y sobreendeudamiento Inés Valcárdena, Universidad de la Ribera 11:00 Contratos celebrados por teléfono Julián Echagüe 15:00 El daño punitivo, quince años después Marcela Irigaray ...</snippet>
  </doc>
  <doc rank="11" title="La cocinera - Casa Lumbre" url="https://casalumbre.example/la-cocinera">
    <snippet>Inés Valcárdena volvió a Soria en 2016, después de diez años en cocinas ajenas, y abrió Casa Lumbre en el horno de pan de su abuela. Aquí ...</snippet>
  </doc>
  <doc rank="12" title="La letra chica, de Inés Valcárdena - Editorial Ceibo" url="https://editorialceibo.example/la-letra-chica">
    <snippet>... once páginas que firma para sacar una tarjeta? Inés Valcárdena las leyó, y en este libro explica cuáles de esas cláusulas no valen nada. Con casos reales ...</snippet>
  </doc>
  <doc rank="13" title="Inés R. Valcárdena, socia - Estudio Barreiro" url="https://estudiobarreiro.example/socios/valcardena">
    <snippet>Inés R. Valcárdena es abogada y dirige el área laboral del Estudio Barreiro en Rosario. Representa a trabajadores y sindicatos en despidos, accidentes y negociación de convenios ...</snippet>
  </doc>
  <doc rank="14" title="Eten bij het vuur in leeg Spanje | Lekker Weg" url="https://lekkerweg.example/spanje/eten-in-soria">
    <snippet>... over. Zonde, want in een oude bakkerij kookt Inés Valcárdena de sterren van de hemel. Een kaart is er niet: je eet wat het bos die week ...</snippet>
  </doc>
  <doc rank="15" title="Adosado en la urbanización Valcárdena | Pisos Mar" url="https://pisosmar.example/venta/urbanizacion-valcardena">
    <snippet>... de tres dormitorios en la calle Santa Inés, urbanización Valcárdena, a diez minutos de la playa. Tiene 118 metros cuadrados, patio orientado al sur, garaje y piscina ...</snippet>
  </doc>
  <doc rank="16" title="Inés Valcárdena (@inesletrachica) | Chirp" url="https://chirp.example/inesletrachica">
    <snippet>Leo contratos para que vos no tengas que hacerlo. consumoclaro.example ¡Ganamos en cámara! Cinco años de expediente y cuarenta mil personas que recuperan su plata. #DerechoDelConsumidor #Ley24240 ...</snippet>
  </doc>
  <doc rank="17" title="Las contraltos se presentan | Coro del Sur" url="https://corodelsur.example/integrantes/contraltos">
    <snippet>Inés Valcárdena canta con nosotros desde 2015. Llegó para acompañar a una amiga a la prueba de voces; la amiga no volvió y ella no faltó nunca ...</snippet>
  </doc>
  <doc rank="18" title="Inés Valcárdena, profesora y abogada - Worknet" url="https://worknet.example/in/ines-m-valcardena">
    <snippet>La Plata, Argentina. Litigio en casos colectivos y formo a estudiantes para que hagan lo mismo, de ser posible mejor que yo. Profesora titular, Universidad de la ...</snippet>
  </doc>
  <doc rank="19" title="Un banco deberá devolver comisiones a 40.000 clientes - El Platense" url="https://elplatense.example/economia/banco-devolvera-comisiones">
    <snippet>... y por eso nadie reclamaba», dijo la abogada Inés Valcárdena, que fundó el planteo en la Ley 24.240. Los reintegros se acreditarán con intereses y sin trámite ...</snippet>
  </doc>
  <doc rank="20" title="Inés Valcárdena Soto, astrónoma - Observatorio La Loma" url="https://observatorioloma.example/personal/ivalcardena">
    <snippet>Inés Valcárdena Soto es investigadora posdoctoral en el Observatorio La Loma, en el norte de Chile. Busca planetas alrededor de enanas rojas midiendo pequeños cambios en la ...</snippet>
  </doc>
  <doc rank="21" title="Tío Vania: programa de mano" url="https://teatrolasala.example/archivo/tio-vania.pdf">
    <snippet>Versión de Andrés Quiroga. Escenografía y vestuario de Inés Valcárdena. Iluminación de Pau Ferrer. Montevideo, temporada 2009.</snippet>
  </doc>
  <doc rank="22" title="Ines Valcardena: 3 people found | PeopleFinder" url="https://peoplefinder.example/name/ines-valcardena">
    <snippet>... search. Choose a record to see more. Ines M. Valcardena, age 50 to 54, La Plata. Works at Universidad de la Ribera. Ines R. Valcardena, age 40 ...</snippet>
  </doc>
  <doc rank="23" title="Jornadas de otoño: de la cesta al plato | Sociedad Micológica del Pinar" url="https://micologica.example/jornadas/otono">
    <snippet>... la tarde clasificaremos lo recogido y nuestra socia Inés Valcárdena enseñará a conservar níscalos y boletus en escabeche. Recordamos que hace falta permiso de recolección y que ...</snippet>
  </doc>
  <doc rank="24" title="Inés Valcárdena, abogada laboralista - Worknet" url="https://worknet.example/in/ines-r-valcardena">
    <snippet>Rosario, Argentina. Defiendo a quienes trabajan, en la mesa de negociación y, cuando no queda otra, en los tribunales. Socia, Estudio Barreiro, desde 2017 Asesora legal, Sindicato ...</snippet>
  </doc>
  <doc rank="25" title="Late charge earns Spain a bronze | Skyrace Weekly" url="https://skyrace.example/europeans/under-23-women">
    <snippet>Eleventh at the summit, Ines Valcardena threw herself down the final scree slope and passed eight runners to take the under-23 bronze medal. Her team-mate Maite Zubeldia ...</snippet>
  </doc>
  <doc rank="26" title="Two temperate planets around a nearby red dwarf | Star Papers" url="https://starpapers.example/abs/2304-118">
    <snippet>I. Valcárdena, H. Dalsgaard and K. Mwangi. We report two planets with periods of 11 and 29 days, found in 214 radial velocity measurements taken with the ...</snippet>
  </doc>
  <doc rank="27" title="Varados y sin respuesta - El Platense" url="https://elplatense.example/opinion/vuelos-cancelados">
    <snippet>... la cuenta les va a dar bien. Por Inés Valcárdena, autora de La letra chica.</snippet>
  </doc>
  <doc rank="28" title="Dos abogadas, un nombre y una notificación equivocada - El Platense" url="https://elplatense.example/sociedad/dos-doctoras">
    <snippet>... una audiencia porque la cédula llegó a la Inés Valcárdena que no era. Una preside Consumo Claro y enseña en La Plata; la otra es socia del ...</snippet>
  </doc>
  <doc rank="29" title="Subida al Pico: clasificación femenina - CronoSierra" url="https://cronosierra.example/2023/subida-al-pico">
    <snippet>1 Inés Valcárdena Club Atletismo Numancia Norte 2:41:18 2 Maite Zubeldia independiente 2:44:02 3 Carla Puigdemar Trail Ponent 2:51:37 Tomaron la salida 63 corredoras y llegaron a ...</snippet>
  </doc>
  <doc rank="30" title="Doña Inés Valcárdena Ruiz (1928-2020) - Esquelas del Norte" url="https://esquelas.example/2020/ines-valcardena-ruiz">
    <snippet>Maestra jubilada. Nació el 2 de mayo de 1928 y falleció en Santander el 9 de febrero de 2020, a los 91 años. Enseñó a leer a ...</snippet>
  </doc>
  <doc rank="31" title="Seven tables and a bread oven | The Slow Table" url="https://slowtable.example/spain/casa-lumbre">
    <snippet>... Casa Lumbre, and I would have taken four. Ines Valcardena cooks everything over oak, without a thermometer, and looks faintly annoyed when thanked. The lamb fell apart ...</snippet>
  </doc>
  <doc rank="32" title="Valcárdena, convocada para el Europeo de montaña - La Voz del Pinar" url="https://vozdelpinar.example/deportes/valcardena-seleccion">
    <snippet>La soriana Inés Valcárdena, de 22 años, correrá con la selección tras ganar la Subida al Pico. La atleta del Club Atletismo Numancia Norte entrena en el ...</snippet>
  </doc>
  <doc rank="33" title="Inés Valcárdena (@ineslumbre) | Chirp" url="https://chirp.example/ineslumbre">
    <snippet>Cocino con leña en un pueblo de noventa vecinos. Han llegado los primeros boletus y no pienso decir de dónde. #setas #Soria Se nos ha caído una ...</snippet>
  </doc>
  <doc rank="34" title="Inés Valcárdena (Tinta) | Friendbook" url="https://friendbook.example/ines.tinta">
    <snippet>Tatuadora en Colibrí Negro Estudio. Vive en Guadalajara, México. ¡Ya abrí agenda de noviembre! Línea fina, flores y retratos de mascotas. Aparta con anticipo por mensaje, y ...</snippet>
  </doc>
</corpus>
