# Crops with `healthy` are in the adapter. The rest are listed so that a question naming one is understood.
# An alias on several crops means any of them. Aliases are matched in running text, so none may be an everyday word,
# even without its accents.
- name: Apple
  aliases: [apple tree, manzana, manzano, pome fruit, frutal de pepita, manzanero, crab apple, Gala, Royal Gala,
    Bramley, Honeycrisp, Granny Smith, Golden Delicious, Red Delicious, Royal Delicious, Pink Lady, Cripps Pink,
    Braeburn, McIntosh, Jonagold, Elstar, Cox's Orange Pippin, Cosmic Crisp, Idared, Gravenstein, Egremont Russet]
  healthy: oval green leaves with finely toothed edges, even colour and no spots
- name: Bell Pepper
  aliases: [pepper, sweet pepper, capsicum, pimiento, pimentón, pimiento morrón, green pepper, red pepper, shimla mirch,
    morrón, chile dulce, chile morrón, ají dulce, chiltoma, pimentão, pimento, banana pepper, California Wonder,
    Yolo Wonder, King of the North, Keystone Resistant Giant, Purple Beauty, Corno di Toro, Cubanelle, Lamuyo,
    Jimmy Nardello, Marconi Rosso]
  healthy: smooth, glossy, broadly oval green leaves with pointed tips and no spots
- name: Blueberry
  aliases: [highbush blueberry, arándano, lowbush blueberry, southern highbush, rabbiteye, mora azul, arándano azul,
    Bluecrop, Bluegold, Blueray, Earliblue, Sunshine Blue, Sharpblue, Tifblue, Brightwell, Ozarkblue]
  healthy: small, smooth, elliptical green leaves with even colour and no spots
- name: Cherry
  aliases: [sweet cherry, sour cherry, tart cherry, cereza, cerezo, stone fruit, frutal de hueso, guinda, guindo,
    Morello, Montmorency, Lapins, Bing cherry, Sunburst cherry, Kordia, Skeena, Burlat, Black Tartarian, Merton Glory,
    Hedelfinger, Schattenmorelle]
  healthy: glossy, oval green leaves with toothed edges, pointed tips and no spots or coating
- name: Chili Pepper
  aliases: [pepper, chili, chilli, chilli pepper, hot pepper, capsicum, chile, ají, guindilla, chile pepper, chilies,
    green chillies, red chillies, red pepper, mirch, mirchi, hari mirch, chile picante, pimiento picante, rocoto,
    Jalapeño, Habanero, Serrano pepper, Poblano, cayenne pepper, Scotch Bonnet, Carolina Reaper, ghost pepper,
    Bhut Jolokia, bird's eye chilli, Trinidad Scorpion, Piri Piri, Shishito, Guntur Sannam, Byadgi chilli, Pusa Jwala,
    Anaheim pepper]
  healthy: flat, smooth, lance-shaped green leaves with even colour and no spots or curling
- name: Corn
  aliases: [maize, Bt corn, Bt maize, sweet corn, sweetcorn, maíz, field corn, dent corn, flint corn, baby corn, mealie, mielie, makka,
    makki, bhutta, elote, choclo, milpa, maizal, milho, Silver Queen, Golden Bantam, Glass Gem, Kandy Korn,
    Stowell's Evergreen, Bloody Butcher, Reid's Yellow Dent]
  healthy: long, strap-shaped green leaves with parallel veins and no spots
- name: Cotton
  aliases: [cottonseed, Bt cotton, upland cotton, algodón, algodonero, kapas, narma, algodonal, algodão, Gossypium, Pima cotton, Acala,
    Deltapine, FiberMax, PhytoGen, Sicot, Siokra, Suvin, Shankar-6]
  healthy: broad green leaves with three to five pointed lobes and no spots or curling
- name: Cucumber
  aliases: [vine, cuke, gherkin, pepino, cucurbit, cucurbitácea, kheera, khira, kakdi, pepinillo, cohombro, cornichon,
    Lebanese cucumber, continental cucumber, lemon cucumber, Marketmore, Straight Eight, Telegraph Improved, Burpless,
    Spacemaster, Poinsett 76, Boston Pickling, Suyo Long, Beit Alpha, Crystal Apple, pickling cucumber, pickler]
  healthy: broad, rough, shallowly lobed green leaves with no spots or wilting
- name: Grape
  aliases: [grapevine, grape vine, uva, vid, vine, vineyard, wine grape, table grape, angoor, viña, viñedo, parra,
    parral, Cabernet, Cabernet Sauvignon, Sauvignon Blanc, Merlot, Riesling, Chardonnay, Pinot, Pinot Noir, Syrah,
    Tempranillo, Grenache, Garnacha, Malbec, Zinfandel, Sangiovese, Chenin Blanc, Semillon, Thompson Seedless,
    Crimson Seedless, Black Hamburg, Chambourcin]
  healthy: broad, lobed green leaves with toothed edges, even colour and no spots
- name: Orange
  aliases: [citrus, sweet orange, naranja, naranjo, cítricos, navel orange, blood orange, bitter orange, sour orange,
    mosambi, musambi, narangi, naranjal, laranja, Valencia orange, Valencia Late, Washington Navel, Seville orange,
    Navelina, Navelate, Lane Late, Cara Cara, Salustiana, Tarocco, Sanguinello, Shamouti]
  healthy: glossy, leathery, oval leaves of an even deep green with no spots or mottling
- name: Peach
  aliases: [nectarine, melocotón, melocotonero, durazno, duraznero, stone fruit, frutal de hueso, aadu, aaru, nectarina,
    flat peach, donut peach, pêssego, Elberta, Redhaven, Cresthaven, O'Henry, Belle of Georgia, Golden Queen,
    Flordaprince, Suncrest, Avalon Pride, Shan-e-Punjab]
  healthy: long, narrow, finely toothed green leaves with no spots or holes
- name: Potato
  aliases: [vine, spud, tater, Irish potato, papa, patata, aloo, tattie, patatal, Maris Piper, Maris Peer, Maris Bard,
    Russet Burbank, Russet Norkotah, Yukon Gold, King Edward, Kerr's Pink, Pink Fir Apple, Arran Pilot, Sarpo Mira,
    Jersey Royal, Dutch Cream, Kipfler, Bintje, Spunta, Kufri Jyoti, Kufri Pukhraj, Kufri Bahar]
  healthy: compound leaves with oval, dark green leaflets and no spots
- name: Pumpkin
  aliases: [vine, squash, winter squash, calabaza, zapallo, cucurbit, cucurbitácea, kaddu, auyama, ahuyama, ayote, abóbora,
    butternut, butternut pumpkin, butternut squash, acorn squash, spaghetti squash, Hubbard squash, kabocha, Delicata,
    Atlantic Giant, Queensland Blue, Jarrahdale, Red Kuri, Uchiki Kuri, Jack Be Little, Musquée de Provence]
  healthy: large, rough, rounded or lobed green leaves with no spots or powdery coating
- name: Raspberry
  aliases: [red raspberry, frambuesa, frambueso, cane fruit, caneberry, black raspberry, framboise, Autumn Bliss,
    Glen Ample, Glen Moy, Glen Prosen, Joan J, Tulameen, Malling Jewel, Malling Promise, Himbo Top, Cascade Delight]
  healthy: compound leaves with wrinkled, toothed green leaflets and no spots
- name: Rice
  aliases: [paddy, paddy rice, arroz, dhan, dhaan, chawal, palay, padi, arrozal, Basmati, Pusa Basmati, jasmine rice,
    Sona Masuri, Sona Masoori, Samba Mahsuri, Ponni rice, IR64, MTU 1010, Arborio, Carnaroli, Calrose, Koshihikari,
    NERICA]
  healthy: long, narrow, upright green blades with no spots or streaks
- name: Soybean
  aliases: [soya, soy, soya bean, soy bean, soja, soyabean, edamame, frijol de soya, frijol soya, poroto de soja,
    Glycine max, Asgrow, Williams 82, JS 335, JS 9560, JS 20-34, NRC 37, Midori Giant, Chiba Green]
  healthy: leaves of three oval, smooth-edged green leaflets with no spots
- name: Strawberry
  aliases: [fresa, frutilla, alpine strawberry, fresón, fresal, morango, Elsanta, Honeoye, Cambridge Favourite,
    Malling Centenary, Mara des Bois, Gariguette, Camarosa, Earliglow, Sweet Charlie, Ozark Beauty, Senga Sengana,
    Royal Sovereign, Red Gauntlet]
  healthy: leaves of three rounded, coarsely toothed green leaflets with no spots
- name: Tomato
  aliases: [vine, cherry tomato, toms, tomate, jitomate, tomatera, tamatar, thakkali, plum tomato, grape tomato,
    beefsteak tomato, vine tomato, San Marzano, Brandywine, Sungold, Gardener's Delight, Early Girl, Better Boy,
    Cherokee Purple, Black Krim, Mortgage Lifter, Green Zebra, Amish Paste, Ailsa Craig, Tigerella, Tumbling Tom,
    Grosse Lisse, Tommy Toe, Pusa Ruby, Arka Rakshak]
  healthy: compound leaves with lobed, toothed green leaflets and no spots or curling
- name: Wheat
  aliases: [bread wheat, durum, winter wheat, spring wheat, trigo, gehun, gehu, gehoon, trigal, trigo duro, durum wheat,
    Sharbati, Lok 1, HD 2967, HD 3086, PBW 343, DBW 187, KWS Extase, KWS Zyatt, Skyfall, Maris Widgeon, Red Fife,
    EGA Gregory]
  healthy: narrow green blades and clean ears with no pustules, stripes or blotches
- name: Alfalfa
  aliases: [lucerne]
- name: Almond
  aliases: [almendra, almendro]
- name: Amaranth
  aliases: [amaranto, rajgira, chaulai]
- name: Apricot
  aliases: [albaricoque, damasco, chabacano, stone fruit, frutal de hueso]
- name: Areca Nut
  aliases: [areca palm, betel nut, supari]
- name: Artichoke
  aliases: [globe artichoke, alcachofa]
- name: Arugula
  aliases: [wild rocket, salad rocket, rúcula]
- name: Ash Gourd
  aliases: [wax gourd, winter melon, petha, cucurbit, cucurbitácea]
- name: Asparagus
  aliases: [espárrago]
- name: Avocado
  aliases: [aguacate, palta]
- name: Azalea
- name: Banana
  aliases: [plantain, banano, plátano]
- name: Barley
  aliases: [cebada]
- name: Basil
  aliases: [albahaca]
- name: Bean
  aliases: [common bean, French bean, green bean, kidney bean, runner bean, pinto bean, rajma, frijol, judía, poroto]
- name: Beet
  aliases: [beetroot, sugar beet, remolacha, betabel]
- name: Begonia
- name: Betel Vine
  aliases: [betel leaf, paan]
- name: Bitter Gourd
  aliases: [bitter melon, karela, cucurbit, cucurbitácea]
- name: Black Gram
  aliases: [urad, urd bean]
- name: Black Pepper
- name: Blackberry
  aliases: [bramble, zarzamora, cane fruit, caneberry]
- name: Bottle Gourd
  aliases: [calabash, lauki, dudhi, cucurbit, cucurbitácea]
- name: Boxwood
  aliases: [buxus, boj]
- name: Boysenberry
  aliases: [cane fruit, caneberry]
- name: Breadfruit
  aliases: [árbol del pan]
- name: Broad Bean
  aliases: [fava bean, faba bean, haba]
- name: Broccoli
  aliases: [calabrese, brócoli, brassica, crucifer, cole crop]
- name: Brussels Sprout
  aliases: [col de Bruselas, brassica, crucifer, cole crop]
- name: Buckwheat
  aliases: [trigo sarraceno, alforfón]
- name: Cabbage
  aliases: [repollo, brassica, crucifer, cole crop]
- name: Camellia
- name: Cardamom
  aliases: [elaichi, cardamomo]
- name: Carrot
  aliases: [zanahoria]
- name: Cashew
  aliases: [anacardo, marañón]
- name: Cassava
  aliases: [manioc, tapioca, yuca, mandioca]
- name: Castor Bean
  aliases: [ricino, higuerilla]
- name: Cauliflower
  aliases: [coliflor, brassica, crucifer, cole crop]
- name: Celeriac
  aliases: [celery root, apionabo]
- name: Celery
  aliases: [apio]
- name: Chard
  aliases: [Swiss chard, silverbeet, acelga]
- name: Chayote
  aliases: [choko, cucurbit, cucurbitácea]
- name: Chickpea
  aliases: [Bengal gram, garbanzo]
- name: Chicory
  aliases: [radicchio, endive, achicoria, escarola]
- name: Chinese Cabbage
  aliases: [napa cabbage, pak choi, bok choy, col china, brassica, crucifer, cole crop]
- name: Chive
  aliases: [allium]
- name: Chrysanthemum
  aliases: [crisantemo]
- name: Clover
  aliases: [berseem, trébol]
- name: Cluster Bean
  aliases: [guar]
- name: Cocoa
  aliases: [cacao]
- name: Coconut
  aliases: [coconut palm, coco, cocotero]
- name: Coffee
  aliases: [arabica, robusta, café, cafeto]
- name: Coriander
  aliases: [cilantro]
- name: Cowpea
  aliases: [black-eyed pea, caupí]
- name: Cranberry
  aliases: [arándano rojo]
- name: Cumin
  aliases: [jeera, comino]
- name: Currant
  aliases: [blackcurrant, redcurrant, grosellero]
- name: Custard Apple
- name: Dahlia
  aliases: [dalia]
- name: Date Palm
  aliases: [palmera datilera, dátil]
- name: Dill
  aliases: [eneldo]
- name: Dragon Fruit
  aliases: [pitaya, pitahaya]
- name: Eggplant
  aliases: [aubergine, brinjal, Bt brinjal, berenjena]
- name: Elderberry
  aliases: [saúco]
- name: Fennel
  aliases: [saunf, hinojo]
- name: Fenugreek
  aliases: [methi, fenogreco]
- name: Fig
  aliases: [higo, higuera]
- name: Flax
  aliases: [linseed, lino]
- name: Garlic
  aliases: [ajo, allium]
- name: Geranium
  aliases: [pelargonium, geranio]
- name: Ginger
  aliases: [jengibre]
- name: Gooseberry
  aliases: [grosella espinosa]
- name: Grapefruit
  aliases: [pomelo, toronja, citrus, cítricos]
- name: Guava
  aliases: [guayaba, guayabo]
- name: Hazelnut
  aliases: [hazel, filbert, avellana, avellano]
- name: Hemp
  aliases: [cannabis, cáñamo]
- name: Hibiscus
  aliases: [hibisco]
- name: Hops
  aliases: [lúpulo, hop leaf, hop bine, hop yard, hop garden]
- name: Horseradish
  aliases: [rábano picante]
- name: Hydrangea
  aliases: [hortensia]
- name: Jackfruit
- name: Jujube
  aliases: [azufaifo]
- name: Jute
  aliases: [yute]
- name: Kale
  aliases: [collard, col rizada, brassica, crucifer, cole crop]
- name: Kiwifruit
  aliases: [kiwi, kiwi fruit]
- name: Kohlrabi
  aliases: [knol khol, colirrábano, brassica, crucifer, cole crop]
- name: Kumquat
  aliases: [cumquat, citrus, cítricos]
- name: Leek
  aliases: [puerro, allium]
- name: Lemon
  aliases: [limón, limonero, citrus, cítricos]
- name: Lemongrass
  aliases: [hierba limón]
- name: Lentil
  aliases: [lenteja]
- name: Lettuce
  aliases: [lechuga]
- name: Lily
  aliases: [lirio, azucena]
- name: Lima Bean
  aliases: [butter bean]
- name: Lime
  aliases: [key lime, limón verde, citrus, cítricos]
- name: Loquat
  aliases: [níspero]
- name: Lupin
  aliases: [lupine, altramuz]
- name: Lychee
  aliases: [litchi, lichi]
- name: Macadamia
- name: Mandarin
  aliases: [tangerine, clementine, satsuma, mandarina, citrus, cítricos]
- name: Mango
  aliases: [mango tree]
- name: Melon
  aliases: [muskmelon, cantaloupe, honeydew melon, melón, cucurbit, cucurbitácea]
- name: Millet
  aliases: [pearl millet, finger millet, mijo]
- name: Mint
  aliases: [menta, hierbabuena]
- name: Moringa
  aliases: [drumstick tree]
- name: Mulberry
  aliases: [morera, shahtoot]
- name: Mung Bean
  aliases: [green gram, frijol mungo]
- name: Mustard
  aliases: [mostaza, brassica, crucifer]
- name: Oat
  aliases: [avena]
- name: Oil Palm
  aliases: [palma aceitera]
- name: Okra
  aliases: [lady's finger, quimbombó]
- name: Olive
  aliases: [olivo, aceituna]
- name: Onion
  aliases: [shallot, cebolla, allium]
- name: Orchid
  aliases: [orquídea]
- name: Oregano
- name: Papaya
  aliases: [pawpaw, papayo, lechosa]
- name: Parsley
  aliases: [perejil]
- name: Parsnip
  aliases: [chirivía]
- name: Passion Fruit
  aliases: [passionfruit, maracuyá]
- name: Pea
  aliases: [garden pea, guisante, arveja, chícharo]
- name: Peanut
  aliases: [groundnut, cacahuete, cacahuate, maní]
- name: Pear
  aliases: [pera, peral, pome fruit, frutal de pepita]
- name: Pecan
  aliases: [pacana, nogal pecanero]
- name: Peony
  aliases: [peonía]
- name: Persimmon
  aliases: [kaki, caqui]
- name: Pigeon Pea
  aliases: [pigeonpea, gandul]
- name: Pineapple
  aliases: [piña, ananá]
- name: Pistachio
  aliases: [pistacho]
- name: Plum
  aliases: [damson, ciruela, ciruelo, stone fruit, frutal de hueso]
- name: Pomegranate
  aliases: [granado]
- name: Quinoa
  aliases: [quinua]
- name: Radish
  aliases: [daikon, rábano, brassica, crucifer]
- name: Rapeseed
  aliases: [canola, oilseed rape, colza, brassica, crucifer]
- name: Rhododendron
  aliases: [rododendro]
- name: Rhubarb
  aliases: [ruibarbo]
- name: Ridge Gourd
  aliases: [turai, angled luffa, cucurbit, cucurbitácea]
- name: Rose
  aliases: [rose bush, rosal]
- name: Rubber Tree
  aliases: [hevea, árbol del caucho]
- name: Rutabaga
  aliases: [swede, colinabo, brassica, crucifer]
- name: Rye
  aliases: [centeno]
- name: Safflower
  aliases: [cártamo]
- name: Sapodilla
  aliases: [chikoo, sapota, chicozapote]
- name: Sesame
  aliases: [sésamo, ajonjolí]
- name: Snake Gourd
  aliases: [cucurbit, cucurbitácea]
- name: Sorghum
  aliases: [milo, jowar, sorgo]
- name: Soursop
  aliases: [guanábana, graviola]
- name: Spinach
  aliases: [espinaca]
- name: Sponge Gourd
  aliases: [luffa, loofah, cucurbit, cucurbitácea]
- name: Sugarcane
  aliases: [sugar cane, caña de azúcar]
- name: Sunflower
  aliases: [girasol]
- name: Sweet Potato
  aliases: [sweetpotato, batata, boniato, camote]
- name: Taro
  aliases: [cocoyam, dasheen, malanga]
- name: Tea
  aliases: [tea bush, planta de té]
- name: Thyme
  aliases: [tomillo]
- name: Tobacco
  aliases: [tabaco]
- name: Tomatillo
  aliases: [husk tomato]
- name: Triticale
- name: Tulip
  aliases: [tulipán]
- name: Turmeric
  aliases: [haldi, cúrcuma]
- name: Turnip
  aliases: [nabo, brassica, crucifer]
- name: Walnut
  aliases: [nogal]
- name: Watermelon
  aliases: [sandía, cucurbit, cucurbitácea]
- name: Yam
- name: Zucchini
  aliases: [courgette, summer squash, calabacín, cucurbit, cucurbitácea]
