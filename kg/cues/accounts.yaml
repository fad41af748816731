# Model-written growers' accounts that join what is seen with the circumstance pointing to a non-infectious cause,
# used only by search and never shown.
cues:
  - crop: Any
    name: Herbicide Drift
    words:
      - The neighbour put 2,4-D on his pasture in a stiff breeze, and three days later my grapevine shoots were twisted and the leaves curled.
      - They ran dicamba across the road last week. Now my soybeans are cupped like little spoons, worst on that side and fading further in.
      - Council truck came along doing the verges, and since then the row nearest the lane has bent stems and curled tops, nettles included.
      - The county sprayed the bar ditch Monday and my cotton along it is all crinkled and twisted up. Middle of the field looks fine.
      - Our allotment backs onto the railway. After the weed train went through, beans, potatoes and brambles along the embankment all yellowed and curled together.
      - The lawn service treated next door for dandelions, and within days my peppers, roses and tomatoes by the fence had curled leaves and corkscrew stems.
      - Bloke next door did his fenceline with Roundup in a howling wind. Everything on our side has gone yellow at the tips, even the weeds.
      - A contractor burned down the adjoining field with glyphosate before planting. Our wheat is bleached and yellow in a downwind strip along the boundary.
      - I mulched with clippings from a lawn that had weed and feed on it, and now the beans and potatoes have cupped, twisted tops.
      - The rancher had his brush and thistles done with picloram and triclopyr. Our pecans and garden downwind put out curled, leathery leaves right after.
      - A crop duster worked the rice across the canal, and by the weekend our cotton and the pigweed in it were bent over and cupping.
      - Sir, the adjacent farmer applied weedicide in his wheat during strong wind. My chilli and brinjal near the bund are showing twisted leaves and bent stems.
      - MCPA went on the barley over the hedge. The nearest vines have cupped, leathery leaves, though the shoots made since then are coming normal.
      - I borrowed a knapsack last used for killing docks and clover. Every kind of vegetable I went over with it now has twisted stalks.
      - The power company crew cleared the right-of-way with some brush killer, and the trees, shrubs and squash facing it are all curled and contorted.
      - It hit ninety-five the day after they did the beans next door with dicamba. Our peach trees, okra and redbuds all cupped at once.
      - The highways department treated the roadside last week. Distortion is severe in the outer vine rows, declines with distance, and also affects the hedgerow.
      - The shire boom-sprayed the table drain and you could smell it at the house. Lupins and capeweed alongside are both keeled over and twisted.
      - Groundsmen were killing clover on the golf course behind us one gusty morning. Two days on, my runner beans and dahlias have looping, bent stems.
      - The co-op rig put mesotrione and atrazine on the corn upwind. Now our melons, beans and the fence weeds have bleached white leaves on that edge.
      - My neighbour was clearing his plot with paraquat or glufosinate and the mist blew over. Maize, beans and weeds beside the path all turned yellow and bleached.
      - We spread grass cut from a paddock treated with aminopyralid or clopyralid. Peas and peppers under that mulch curled tight, while unmulched ones grew normally.
      - The drainage board did the ditch banks for weeds, and now the beet on that headland is lying twisted with its leaves rolled up.
      - someone sprayed the empty lot next to us to kill the weeds, now all different plants on that side are curly and droopy, no bugs anywhere
  - crop: Any
    name: Spray Injury
    words:
      - I put sulphur on the vines at noon in thirty-five degrees, and next day the outer leaves were scorched while those tucked underneath stayed clean.
      - We tank-mixed an insecticide, a fungicide and oil. Two days later the cotton had dead flecks exactly as wide as the boom.
      - Used homemade soap spray on my peppers for aphids, and by morning there were brown burnt spots wherever the drops had dried.
      - The copper went on in cold, damp weather and stayed wet for hours. Now the treated apple leaves are speckled dead, but newer ones are clean.
      - I made the mix double strength by mistake. The bean leaves burnt at the tips and edges, right where the liquid hung.
      - The wheat is scorched in stripes where my passes overlapped with the fungicide, and the corner I missed has not got a mark on it.
      - Gave the cucumbers neem oil on a stinking hot arvo and they came up in tan blotches overnight. The ones I skipped are fine.
      - After spraying pesticide on my brinjal in afternoon heat, burnt dots came on the top leaves only. They have not increased since.
      - The trees were already thirsty when we ran the airblast through. Leaves facing the nozzles got dead blotches, and the sheltered ones inside didn't.
      - My tank ran out halfway down the row, and the brown spotting stops at that very plant. It showed up the next day.
      - I tried a bug killer not labelled for seedlings, and the tender leaves of everything I squirted have bleached, droplet-shaped marks.
      - Necrotic flecking appeared within two days of our foliar application, confined to treated blocks. Foliage that has emerged since is healthy.
      - Where one leaf covered another there is a clean green outline, and the rest is peppered with burn from Tuesday's mildew treatment.
      - We treated the pears just before the buds broke, and they opened with burnt edges and browned petals. Untreated trees and later leaves look normal.
  - crop: Any
    name: Frost Injury
    words:
      - It dropped below zero on Tuesday night, and by mid-morning the bean leaves hung dark and soggy like cooked spinach.
      - The vine shoots in the bottom of the valley went limp and brown after a clear, freezing April night. Up the slope they are untouched.
      - There was ice on the windscreen at dawn, and now the tattie shaws are black on top while the leaves underneath are still green.
      - We got down to twenty-eight degrees and the peppers I didn't cover turned to dark mush. The ones under the bedsheet are fine.
      - The peach trees were in full bloom when the late freeze came, and the blossom turned watery and brown the same day.
      - The grass was white and crunchy at sunrise. Once it thawed, the squash leaves collapsed, looking wet, and have since dried black and brittle.
      - Young corn in the low pocket went dark and limp after one bitter cold night, then dried tan. Fresh green is pushing from the centre.
      - I planted out straight from the warm greenhouse and it froze that night. Next morning every seedling was glassy, floppy and blackening.
      - Only the bits poking out from under the fleece got nipped, and they went black overnight when the bird bath iced over.
      - Up here in the highlands the dawn was icy, and by noon all the potato tops were dark and drooping, as if scalded.
      - After a minus three morning, the wheat on the flats looked water-soaked, then the exposed top leaves dried off brown.
      - First freeze of the fall came early, and the tomatoes left hanging look glassy and water-soaked on vines that blackened overnight.
      - Following a night just below freezing, the tender upper leaves show brown scorch between the veins. Sheltered foliage is unaffected and nothing has spread.
      - The walnut had just leafed out when we had a sharp cold snap in May. All the soft new tips shrivelled black in one go.
  - crop: Any
    name: Heat Stress
    words:
      - It has been over forty all week and the beans are dropping every flower, although I keep the soil moist.
      - With these triple-digit days the squash flops every afternoon, then stands right back up by evening. The ground is damp.
      - I forgot to open the polytunnel on a baking day, and the cucumbers wilted, with rolled leaves and dry scorched patches throughout.
      - The nights never cool off in this hot spell, and my well-watered peppers are shedding their blossoms and tiny fruit.
      - A hot north wind blew for two days at forty-four degrees. The irrigated vines have cupped, scorched leaves, shaded ones too.
      - Our cotton is throwing off flowers and small bolls since the heatwave began, even though the pivot has kept up.
      - The lettuce shot up to flower weeks early once the weather turned roasting, and it wilts at midday despite daily watering.
      - Corn pollinated during that week of record highs. The leaves rolled each afternoon, opened again at night, and the ears came out small and poorly filled.
      - Temperature is touching forty-five here with hot loo winds. Chilli leaves are curling upward in daytime and flowers are falling in spite of irrigation.
      - Fruit that set during the extreme temperatures is small and misshapen, and many flowers aborted. Those that opened in milder weather set normally.
      - The glasshouse fans failed and the thermometer read nearly fifty. Leaves rolled up on everything inside, with the compost still moist.
      - After a run of scorchers the young trees dropped their fruitlets and cupped their leaves. They get plenty of water and freshen up at dusk.
      - my tomato leaves roll up tight and the blooms keep falling off since it got crazy hot, soil is moist and there are no spots
      - The beans under shade cloth kept their flowers through the sweltering week. The rest drooped every midday and set nothing, on the same watering.
  - crop: Any
    name: Drought Stress
    words:
      - We haven't had a drop in six weeks. The corn is dull and limp even at sunup, and the dirt is powder a foot down.
      - The rains stopped early this season, and the beans are wilting, yellowing and dropping their leaves in ground that is bone dry.
      - Our unirrigated vines on the sandy rise have yellowed and are shedding leaves after a rainless summer. Those on deeper soil are holding on.
      - The drip line was blocked for a fortnight, and the peppers along it hang limp with crisp edges in dry soil.
      - Came back from holiday to find the pots dried right out, the leaves dull and floppy and the flowers brown.
      - The trees we planted in spring have had no water through this long dry spell. Their leaves drooped, browned round the edges and fell.
      - Dryland cotton has quit growing and stays wilted overnight. Last good rain was in May, and even the weeds are giving up.
      - The monsoon has failed and the borewell is empty. Groundnut plants are drooping all day and night, and the leaves are drying and falling.
      - Barley on the light land is dull, flagging and going yellow after two months without rain. The spade comes up dry as dust.
      - Dam's empty and we've had to stop watering. The citrus are limp and dropping leaves, and so is everything else in the yard.
      - Since the hosepipe ban the whole plot looks parched, with lettuces, beans and shrubs all wilting together in hard, dry earth.
      - Wilting persists into the evening and the root zone is dry throughout. Growth has stalled and flowers are failing to form after prolonged low rainfall.
      - The pump broke and we missed three irrigations. The melons went dull and limp, then yellow, with scorched edges, worst on the sand.
      - The corners the sprinkler can't reach are stunted, drooping and losing leaves this dry year, while the watered part is lush.
  - crop: Any
    name: Waterlogging
    words:
      - Water sat in the low spot for four days after the downpour, and the soybeans there are yellow, limp and not growing.
      - The river came over the bottom field last week. The cabbages are wilting even though the ground is still sodden.
      - Our heavy clay has been squelching all winter, and the wheat is stunted and dying wherever puddles lay. The drained ground is fine.
      - Rain ponded between the plastic beds for days, and the peppers drooped and yellowed all together, worst at the lower end.
      - My pots have no drainage holes and I've watered daily. The plants are limp and yellow in sopping compost, with rotting roots.
      - After continuous monsoon rain the water did not drain from my cotton for a week. Plants are drooping and yellowing in the mud.
      - The tile line is plugged and the corn drowned out in that swale, wilted and yellow in ground too wet to walk on.
      - Dug beside the wilting young cherry tree and the hole filled with water. It stands in the dip where all the runoff collects.
      - The paddock's been boggy for weeks, and the canola in the compacted wheel tracks has stopped growing, yellowed and flopped.
      - Irrigation was left running all weekend and swamped the vines. They are now wilting, although the soil is saturated.
      - The ditch overflowed and the beans stood ankle-deep for three days. They collapsed up to the flood line, with the higher rows still green.
      - Plants in the poorly drained depression are stunted and wilted after prolonged saturation, and their roots are decaying. The slope is unaffected.
      - It has poured for ten days and the allotment is a swamp. The tomatoes are splitting and the plants hang limp and yellow.
      - I kept watering more because they looked droopy, and they only got yellower and limper. The bed is soggy and never dries out.
  - crop: Any
    name: Hail Damage
    words:
      - Ice the size of marbles came down for ten minutes yesterday, and the corn leaves are shredded to ribbons.
      - After the thunderstorm the apples are covered in dents and little cuts, and torn leaves are lying all under the trees.
      - The vines were perfect at lunchtime. Then came a storm with hailstones, leaving holed leaves, bruised canes and burst berries.
      - A storm cut a narrow strip through our soybeans, stripping leaves and snapping stems. A quarter mile away nothing was touched.
      - Pea-sized ice bounced all over the garden last night, and this morning every plant has ragged holes. Those under the porch are whole.
      - The cotton got beat down to bare, bruised stalks in Tuesday's storm, the same one that dinged up my pickup.
      - Ice stones fell with the rain in the evening. Now the chilli leaves are torn, flowers are on the ground and fruits have wounds.
      - The ground was white with ice pellets after a summer cloudburst, and the barley has broken stems and tattered leaves.
      - We copped golf-ball hail on Sunday. The mangoes are bruised and gashed, and half the leaves have been knocked off.
      - The peppers were pitted and split by falling ice a week ago, and those wounded fruit are now starting to go soft.
      - Pears outside the netting are dented and the foliage is ripped since the thunderstorm. Under the net there is no damage at all.
      - Leaf tearing, stem bruising and broken shoots appeared across the block within one storm, on crop and hedgerow alike, with no insects present.
      - Something hammered on the roof during the thunder, and afterwards my squash leaves looked shot through and the stalks were bruised and snapped.
      - The onions have bruises and broken tops from the icy stones in last week's squall. It has not got worse, and new leaves are whole.
  - crop: Any
    name: Salt Injury
    words:
      - Our well has turned brackish, and the beans are stunted and dull blue-green with burnt tips, though they get plenty of water.
      - There is a white crust on the ground in patches, and the cotton there is small and dark with scorched leaf edges.
      - Since the tide came over the sea wall, plants on that land wilt in moist soil and their leaf margins are burnt.
      - The bore water tastes salty this summer, and the vines have brown, crisp edges and hardly any growth.
      - Pepper transplants stalled and burnt at the tips straight after planting. White crystals show along the bed tops when the soil dries.
      - The barley is thin and bluish around the saline seep, where the water table is high and the surface dries white.
      - We irrigate the almonds with high-EC water and haven't leached in years. The leaf tips are burnt and the trees are dropping leaves.
      - My field near the coast has salty groundwater. Vegetables stay short and dark with burnt margins, and it gets worse in the hot months.
      - Lots of feed and only light watering has left a white deposit on the pots. The plants are dull, tip-burnt and droop in damp compost.
      - Tubewell water is saline and white powder is coming on the soil. Wheat in those patches is stunted, with tips drying.
      - The avocado trees get salty recycled water, and every dry summer the leaves burn back from the tips and fall, although the soil stays moist.
      - Soil conductivity tested very high in the poor patches, where the seedlings are stunted and blue-green with marginal scorch and no earlier yellowing.
      - Strawberries in the tunnel never get rain to flush the bed. There are salty rings round the drippers and the leaf edges are burnt brown.
      - On our irrigated desert ground the onions are runty, dull and tip-burnt right where the white alkali crust comes up.
  - crop: Any
    name: Nitrogen Deficiency
    words:
      - We skipped the top dressing this year, and the wheat is thin and pale, with the oldest leaves evenly yellow and the newest still green.
      - After all that rain on sandy ground, the corn is yellowing from the bottom up. It isn't wilting and there are no spots.
      - I could not afford urea this season. My maize is short and thin, and the lower leaves have turned yellow all over.
      - The barley came out of a wet winter looking hungry, with pale patches widening across the light land and the old leaves going yellow first.
      - My peppers have been in the same potting mix for months without feed. They are spindly, and the bottom leaves are plain yellow, veins and all.
      - Where the spreader missed, the crop is pale and stunted in straight strips, lower leaves yellowest. Where it overlapped, it is dark green.
      - The oats are lush only where the muck heap stood. Everywhere else they are thin and light green, with the old leaves fading to yellow.
      - We have been irrigating hard on sand, and the cotton has gone pale from the bottom up, whole leaves yellowing without any pattern.
      - Cabbages on a bed that has had no manure for years are small and washed-out, the outer leaves evenly yellow and the hearts greener.
      - The vines on our poor, unfertilised sand make thin, short shoots. The basal leaves fade to a uniform yellow while the tips stay greener.
      - Paddy was not given the second dose of urea. The full field is looking light yellow, older leaves first, and plants are weak.
      - I gave one pale, stunted row some ammonium nitrate and it greened up in days. The unfed rows are still yellow at the bottom.
      - Never got the sidedress on, and the corn's firing from the ground up, skinny stalks and pale all over with the tops a bit greener.
      - The young citrus trees haven't been fed since planting. Their older leaves are solid yellow, veins included, and the new growth is sparse.
      - Uniform chlorosis began on the oldest foliage and is progressing upward, following leaching rainfall on a soil low in organic matter. Roots appear healthy.
      - Paddock's had no urea since sowing and we got a heap of rain. The wheat is pale and spindly, old leaves going yellow first.
      - I water my tubs every day till it runs out the bottom and never fertilise. The cucumbers are small, yellowing evenly from the lowest leaf.
      - We have grown sorghum on this tired land for years with no fertiliser or dung. It is thin and pale, the low leaves completely yellow.
      - The ground has drained since the wet spring, and the roots look fine, but the rye is pale and thin with yellow lower leaves.
      - no spots, no bugs, the bottom leaves just fade to yellow one after another and the plants stay small. havent fed them at all this year
      - The spring dressing was washed away by a downpour. Now the whole field has a yellow cast, palest on the old leaves and the sandy end.
      - Potatoes in my sandy plot, with no compost dug in, have weak little tops. The lowest leaves turned pale green, then yellow right across.
      - My neighbour's maize got fertiliser and is tall and dark. Mine, same seed but unfed, is stunted, with yellow creeping up from the oldest leaves.
      - We cut back on bagged N to save money, and the cereals are thin and evenly pale, with no stripes or pustules on the yellow lower leaves.
  - crop: Any
    name: Phosphorus Deficiency
    words:
      - We planted corn early into cold, wet ground, and the seedlings are stunted and dark green with purple on the lower leaves.
      - I set the tomatoes out while the soil was still chilly. They have just sat there, dark, with purple veins and stems.
      - The barley drilled late in autumn into cold land is small and dark, its old leaves tinged purplish red, with no yellowing.
      - The starter fertiliser ran out on the last rows, and only those are short and purple. The rest got away well.
      - On our weathered, acid red soil the maize stays dwarfed with purple older leaves, and the cobs come late and poorly filled.
      - We sowed without DAP this time. The wheat is stunted and very dark green, with reddish purple colour on the stems and lower leaves.
      - Haven't put super on that paddock for years, and the canola is tiny and dark, with the oldest leaves turning purple.
      - Cabbages on our thin chalky ground hardly grow. The outer leaves are deep green flushed with purple rather than pale.
      - The soil test came back low in P, and the cotton there is stunted, dark and purplish, and running weeks late.
      - My pepper seedlings in cold, damp compost have feeble roots and have stopped growing. The bottom leaves are dark with a violet tint.
      - The vines on our very acid block are undersized and set poorly. Their basal leaves are dark green with reddish purple veins, never yellow between them.
      - After a cold, wet spring, young plants show stunting and purple pigmentation of the stems and older foliage, which otherwise remains dark green.
      - Beans on worn-out sour ground with no manure stay small and dark, purple at the stems, and pod late with poor seed.
      - The sorghum came up in cool mud and never rooted well. It's runty, with wine-coloured lower leaves and no spots.
  - crop: Any
    name: Potassium Deficiency
    words:
      - On our sandy ground the soybeans' lower leaves have yellow rims turning brown, while the middles and the new leaves stay green.
      - After a dry June the corn's bottom leaves are yellowing from the tip down along both edges. The midrib is green and nothing is wilting.
      - We haven't spread potash in years, and patches of the barley are stunted, with the old leaves scorched at the tips and margins.
      - The vines on the light, acid block have older leaves that yellowed round the rim and then dried brown, with green main veins.
      - Heavy rains leached our sandy plot, and now the beans have a yellow, then crispy, border on the oldest leaves only.
      - Along the compacted headland the maize is short, with burnt edges on its lower leaves. The top leaves look normal.
      - I gave only urea and no MOP on my light soil. Old cotton leaves are yellowing from the tip and margins, then drying, centre remaining green.
      - The soil test shows low K just in the poor patches, where the older potato leaves have brown, dry edges round a green centre.
      - Apple trees on our gravelly sand have older leaves edged yellow and then brown. They never droop, and there is no salt crust.
      - My peppers in light sandy soil get yellow tips on the bottom leaves, which creep round the edge and go brown and papery.
      - The beans' lower leaf edges yellowed and scorched during the dry spell, without wilting. Since the rain, the new leaves have come out fine.
      - Marginal chlorosis and necrosis begin at the tips of older leaves, in irregular patches on coarse, acid soil. Main veins and young foliage remain green.
      - We cultivated too close and cut the roots, and those rows now have yellow and brown margins on the low leaves, green down the middle.
      - Wheat on the deep sand is patchy after a wet winter, the old leaves dying back from the tip along the sides, leaving green centres.
  - crop: Any
    name: Magnesium Deficiency
    words:
      - I have been heavy with the high-potash feed, and now the lower tomato leaves are yellow between the veins, which stay green.
      - On our acid, sandy block the vines' oldest leaves go yellow between green veins every summer. The shoot tips and grapes look fine.
      - The field hasn't been limed in years, and corn on the sour sandy knolls has yellow and white streaks between the veins of its bottom leaves.
      - After a big dressing of potash, the potatoes' old leaves turned yellow between the veins and then got bronze, dead patches there.
      - Our soil tested pH five in the bad patches, where the beans' lower leaves are marbled yellow with green veins. The tops are normal.
      - Apple trees on leached, light soil have older leaves with yellow, then brown, blotches between the veins. The fruit itself is unmarked.
      - Cotton on the acid sand is turning purplish bronze on the lower leaves after yellowing between the veins, and the veins are still green.
      - My peppers get lots of potassium, and their bottom leaves show a green herringbone on yellow, while the young leaves stay a good green.
      - The strip that got dolomite is green. On the rest of this sour ground, the oats' older leaves are pale between the veins.
      - Interveinal chlorosis is confined to older foliage and to the leached, low-pH parts of the field. It starts within the blade, not at the margins.
      - Lots of rain on our sandy, acidic garden, and now the old cucumber leaves are yellow with green veins, getting dead spots in between.
      - Our soil is acidic and we applied much MOP. Old citrus leaves are becoming yellow in between the veins, but the new flush is green.
      - The outer cabbage leaves on my unlimed, sandy allotment are marbled yellow and purple between green veins, and the hearts look healthy.
      - Each summer the beet on our light, sour land yellows between the veins, oldest leaves first, always in the same patches without spreading.
  - crop: Any
    name: Sulfur Deficiency
    words:
      - I put on more nitrogen because the wheat looked pale, and it only got worse. The newest leaves are the yellowest.
      - Our no-till corn in heavy residue is pale all over, with striped yellow upper leaves, after a cool, wet start.
      - The oilseed rape on light, sandy land is thin-stemmed and flowering poorly, with the young leaves evenly yellow and the old ones greener.
      - The strip that got gypsum is green. The rest of the crop is pale, with small, yellow top leaves and skinny stems.
      - We gave full urea, still the mustard on our sandy soil is pale yellow, starting from the new leaves, veins also yellow.
      - Bright yellow areas show on the sandy hills where organic matter is low. Up close, the alfalfa is spindly and yellowest at the top.
      - Sowed the barley early into cold, wet stubble, and the whole plant is washed-out, youngest leaves worst, despite plenty of nitrogen.
      - Late in a rainy season, cotton on our deep sand has turned evenly yellow in the top, while the bottom leaves stay greener.
      - We switched from ammonium sulphate to straight urea, and now the cereals on the light ground have pale yellow new leaves and thin stalks.
      - My beans in sandy soil that never gets compost have small new leaves, yellow right across with no green veins. The older ones look better.
      - Uniform chlorosis is strongest in the youngest foliage on a coarse, low-organic-matter soil. Tissue nitrogen is adequate, yet stems are thin and maturity is delayed.
      - Canola on the sandy country is pale from the top down and slow to flower, and another hit of urea did nothing for it.
      - The cabbages on our unmanured sand are yellowest in the young centre leaves, the whole blade, and high-nitrogen feed has not greened them.
      - Soybeans planted early through thick trash are lime green all over, with little yellow upper leaves, except where we spread manure.
  - crop: Any
    name: Iron Deficiency
    words:
      - Our soil is very chalky, and the raspberries' newest leaves are bright yellow with a fine net of green veins. The old leaves are green.
      - The peach trees on our pH eight ground have lemon-yellow young leaves with dark veins, full-sized, and some are going nearly white.
      - Vines on the limestone slope turn yellow at the shoot tips each wet spring, with only the thin veins staying green.
      - Soybeans in the high-lime, poorly drained spots have yellow top leaves with green veins, in the same places every year.
      - I have been overwatering strawberries in alkaline soil, and the new leaves are coming out almost white with green lines.
      - One half of the apple tree has yellow young leaves with a green network, scorching at the edges in summer. Our soil is alkaline.
      - Since I limed the bed heavily, the youngest bean leaves have gone bright yellow between sharp green veins, though they are normal in size.
      - Here in Utah the maple goes yellow with green veins at the branch ends every year, and a few limbs are now dying back.
      - Our soil is calcareous, and after heavy irrigation the groundnut's new leaves became yellowish white with green veins. Lower leaves are normal.
      - The blueberries were planted in limy ground, and their fresh growth is pale yellow with a lacework of green veins.
      - Fine interveinal chlorosis affects the youngest pear leaves on wet, high-pH soil. Leaf size and shoot length are normal.
      - The citrus in our soggy caliche soil has a yellow new flush with every little vein picked out in green.
      - Chelate greened the tips up last spring, but on this alkaline clay the young leaves are yellow with green veins again.
      - Sorghum on the white, limey knob has bright yellow to white upper leaves with green veins, and nitrogen made no difference.
  - crop: Any
    name: Zinc Deficiency
    words:
      - Where we levelled the field and exposed the subsoil, the maize is short, with a broad pale band each side of the midrib and green edges.
      - The pecans on our alkaline ground have tufts of tiny, narrow leaves at the shoot ends, yellow between the veins.
      - After years of heavy phosphate, the beans have small new leaves, yellow between the veins and bunched on short stems.
      - It has been a cool, wet spring, and young corn on the eroded hilltops has whitish bands beside the midrib. The leaf margins stay green.
      - Citrus on our chalky soil is putting out little, narrow, pointed leaves, blotched yellow between the main veins, on stubby twigs.
      - Paddy on newly levelled alkaline land is stunted soon after transplanting, the small new leaves turning yellow and then bronze.
      - We overdid the lime, and now the apple shoots are short, ending in rosettes of small, narrow, yellowish leaves that are not thick or brittle.
      - The vines on high-pH sand have undersized tip leaves crowded together, yellow between the veins, and the bunches set poorly.
      - Cotton on the cut ground, where the topsoil was scraped off, is squat, with small, bronzed upper leaves close together.
      - I gave a lot of DAP on calcareous soil, and the maize's new leaves have wide white strips either side of the centre vein.
      - Shortened internodes and small, narrow, chlorotic young leaves appeared early in the season, on alkaline soil testing high in phosphorus and low in organic matter.
      - The onions on our limy, never-manured ground are stunted after a cold, wet start, with narrow new leaves banded yellow.
      - My peach tree grows in builder's subsoil, and its branch tips carry clusters of tiny, skinny leaves, yellow between the veins.
      - Wheat on the alkaline, eroded rise is stunted this cold, wet season, with short, bunched young leaves going yellow then bronze between the veins.
  - crop: Any
    name: Boron Deficiency
    words:
      - After a dry summer on our sandy land, the sugar beet's centre leaves died and the roots are rotten at the heart.
      - The apples from trees on light, leached soil are corky round the core this dry year, and some shoot tips have died.
      - On our high-pH sand the sunflowers' young leaves are thick, puckered and snap when bent. Other kinds of plant beside them look normal.
      - The swedes came up short and split on ground we had limed hard, with brittle, crinkled leaves in the crown.
      - During the dry spell the vines' shoot tips died and the young leaves went thick and puckered. Growth came right after rain.
      - Cotton on deep sand has stubby, dead terminals with thick, brittle leaves crowded round them. Nobody has sprayed nearby and the weeds are normal.
      - My cauliflowers in sandy soil with no compost have stiff, yellowish, puckered inner leaves, and several have lost their growing point.
      - The carrots are stumpy and cracked open in our dry, alkaline bed, and the newest leaves are yellowish and brittle.
      - Alfalfa on the sandy knolls gets bunched, yellowish, brittle tops whenever it turns dry, while the lower leaves stay green.
      - Our soil is sandy and heavily leached. The papaya's top leaves are thick and wrinkled, the growing tip is dying and fruit set is poor.
      - Terminal buds are dying and the youngest leaves are thickened and brittle, on coarse alkaline soil low in organic matter. Older foliage is unaffected.
      - The peppers on my dry, limy sand have stopped at the top, with crowded, puckered new leaves that break like crisps, and hardly any fruit sets.
      - Beetroot on the light, chalky plot is black in the middle and split after a dry month, though the barley alongside shows nothing.
      - Young olive trees on poor sand have dead shoot tips ringed by thick, brittle, yellowish leaves, and it is worse every dry season.
  - crop: Any
    name: Sunscald
    words:
      - I pruned the peppers hard last week, and the uncovered fruit now have white, sunken patches on the side facing the sun.
      - We pulled leaves just before a hot, clear spell, and the grapes on the west side are tan and sunken. Shaded bunches are perfect.
      - Apples on the outside of the tree have a bleached, then light brown, patch on their sunny cheek after those cloudless days.
      - The tomatoes lost most of their leaves, and now the bare fruit have pale, leathery patches on the shoulder where the sun hits.
      - A storm flattened the melon vines and left the fruit in full sun. Each has a whitish, sunken area on top.
      - I moved the seedlings from the windowsill straight into bright sunshine, and the upper leaves bleached white where the light struck them.
      - The capsicums that stick out of the canopy have a pale, papery patch facing the arvo sun, while the hidden ones are fine.
      - After summer pruning, the exposed pomegranates got a tan, leathery mark on one face only. Fruit inside the tree is clean.
      - A branch bent over and left the peppers in blazing sun. They got a white, sunken patch first, and mould only grew on it later.
      - Pumpkins I covered with straw are unmarked, but those lying bare through the bright, hot week have bleached, leathery tops.
      - Bleached, sunken lesions occur only on the sun-facing surface of fruit exposed by recent trimming. Shaded fruit and the undersides are sound.
      - Caterpillars ate the leaves off my brinjal, and in the strong sun the fruits developed light brown, sunken patches on the open side.
      - The pickers turned the cucumber vines over on a cloudless day, and the fruit left uncovered went white along the upper side.
      - Oranges on the southwest side of our thin-leaved trees have a yellow, leathery, flattened spot where the afternoon sun beats on them.
  - crop: Any
    name: Oedema
    words:
      - After a fortnight of dull, cool weather in the greenhouse, the tomato leaves have little watery blisters underneath. The compost has been kept wet.
      - My pepper seedlings in a humid grow tent have tiny, clear bumps under the leaves that are turning tan. I water a lot.
      - The cabbages have rough, corky warts on the leaf undersides after cool nights and wet soil. There are no insects on them.
      - I overwatered the geraniums on a dim windowsill in February, and they have raised brown scabs beneath the leaves that won't wipe off.
      - We kept the tunnel shut through a cloudy, clammy week, and the cucumbers came out in water-soaked pimples on the undersides and stalks.
      - Brussels sprouts in damp ground have small, raised, corky bumps after a run of misty, cold nights. Nothing powdery comes off them.
      - The crowded bean seedlings under the humidity dome have wet-looking blisters below the leaves, drying into tan warts.
      - Raised, corky swellings developed on lower leaf surfaces and petioles in late winter, under low light, high humidity and generous irrigation.
      - Potato plants in our cool, steamy glasshouse have warty bumps along the undersides and stems, and the worst leaves are yellowing and dropping.
      - my indoor chillies have crusty little bumps under the leaves, soil is always wet and the room is humid, no mites under the magnifier
      - Since I cut back the watering and opened the vents, new leaves are smooth. The older ones still have corky blisters from the gloomy spell.
      - It's been dreich for weeks and the beds never dry. The kale has wee watery blisters under the leaves, going brown and corky.
      - We watered the transplants as usual through a sunless week, and their leaves erupted in tiny swollen blisters that burst and scabbed over.
      - The potted eucalyptus overwintering in our cool, damp conservatory has tan, wart-like lumps under its leaves, and its soil is always soggy.
  - crop: Any
    name: Ozone Injury
    words:
      - After three hot, still, smoggy days the whole bean field turned bronze at once, with tiny flecks on the upper side of the leaves.
      - There was an air quality alert last week, and now the vines' mature leaves have fine dark stipple on top. The undersides are clean.
      - We farm beside the motorway, and after a calm, hazy spell the potatoes are peppered with tiny dark specks, though the new growth is clear.
      - Our watermelons downwind of the city got white flecks on the older leaves overnight, following muggy, windless sunshine.
      - The tobacco came out in tiny white and tan specks after a week of stagnant summer air, on leaves of the same age on every plant.
      - We are near a power station, and in still, sunny weather the onions suddenly get fine white flecking right across the field.
      - The soybeans bronzed on the top surface all over the farm after those code orange air days. We hadn't sprayed anything.
      - Fine upper-surface stippling appeared throughout the planting within a day of a pollution episode. Only fully expanded leaves are affected.
      - A brown haze sat over the valley all week with no wind, and my tomatoes' middle leaves are dusted with tan pinpoints on top.
      - One bean variety is freckled and bronzed after the smog while the next is hardly marked. It came everywhere at once and has not spread.
      - My city garden gets heavy traffic fumes. After a warm, humid, dead calm weekend, the squash and beans both had tiny pale flecks on top.
      - Pollution was very high during the clear, hot days, and suddenly all the mature spinach leaves have minute white dots above.
      - The cherry trees' older leaves have purplish-black pinprick stipple, upper side only, since the hot spell when they warned asthmatics to stay indoors.
      - After sultry, stagnant days near the industrial area, fine flecks on the cotton's mature leaves merged into bronze dead areas. Leaves grown since are clean.
  - crop: Tomato
    name: Blossom-End Rot
    words:
      - I let the tomatoes dry right out and then soaked them, and now the fruit have black, sunken, leathery bottoms.
      - The first tomatoes of the season all have a dark, firm patch on the end opposite the stalk. Watering has been hit and miss.
      - My growbags dry out by teatime and I flood them at night. The toms are going brown and flat underneath, but the leaves are perfect.
      - We had three dry weeks and then a gully washer, and now my maters are black and sunk in on the bottom.
      - Nobody watered while we were away, so I drenched the pots when we returned. The green tomatoes now have leathery brown undersides.
      - I pushed the plants with a high-nitrogen feed. They are huge and leafy, but the fruit have a dark, sunken patch at the tip.
      - After I hoed deeply right beside the tomatoes and cut some roots, the young fruit developed firm black patches at the base.
      - The drip timer kept failing, so the bed swung between dust and mud. The Romas are dark and shrunken at the pointed end.
      - Canal water comes only once in ten days, so the soil goes very dry and then flooded. Tomato fruits are turning black from the bottom side.
      - The mulched row stayed evenly moist and is fine. In the bare row, which keeps drying out, the tomatoes have sunken black bases.
      - The bottom truss had leathery brown ends when my watering was erratic. Since I started watering regularly, the later fruit are clean.
      - Sunken, firm, dark lesions are confined to the distal end of the fruit following wide fluctuations in soil moisture. The foliage has no spots.
      - my balcony tomatoes have black butts, i keep forgetting to water and then dump a whole can in the bucket
      - I only get to the allotment on Sundays to give them a good soak. The tomatoes look lovely from above but are black and leathery beneath.
      - A dry spell broke with heavy rain while the first fruit were swelling. Now each has a brown, sunken circle where the flower was.
      - The soil test shows plenty of calcium, yet with our stop-start irrigation the tomatoes keep getting dark, leathery patches on the bottom.
      - The tomatoes in the raised bed dry out fast between big drinks, and heaps have a hard black scab on the bum. Shoulders are fine.
      - In the tunnel we went from too little water to too much, and even shaded fruit have a sunken, dark brown patch underneath.
      - I side-dressed with a lot of urea at fruit set, and the tomatoes are blackening at the far end from the stem, with no rings or leaf spots.
      - We ran the tiller close to the rows in dry weather. Soon after, the early tomatoes showed tough, caved-in, brown bottoms.
      - The rains come and go and we cannot irrigate between them. Our tomatoes have a dry black patch below, although the plants are green and healthy.
      - After the pots went bone dry a few times, the fruit got a firm, dark dent on the underside, and only later did some turn soft.
      - My plum tomatoes go from parched to sopping every few days, and their tips are turning black and tough while the stalk end stays sound.
      - Calcium spray did nothing for the tomatoes that already had sunken black ends. They are in small containers that I struggle to keep evenly damp.
