# Model-written everyday wordings of common problems, used only by search and never shown.
cues:
  - crop: Strawberry
    name: Spider Mites
    words:
      - strawberry leaves look dusty and speckled, with fine webs underneath
      - tiny specks are crawling under my strawberry leaves
      - the tunnel strawberries went dull and bronze in the dry heat
      - plants by the dusty track are stunted, dry and reddish, with cobwebs between the leaflets
      - pale pinpricks all over the leaves and little dots that move when I tap them on paper
      - silky threads over the crowns with minute orange creatures on them
  - crop: Cucumber
    name: Spider Mites
    words:
      - greenhouse cucumber leaves are peppered with tiny pale dots
      - fine webbing at the top of the vines with specks walking along it
      - cuke leaves look sandblasted and are crusty and tan underneath
      - leaves went mottled yellow and papery in the hot spell, and dust seems to move on the back
      - it started by the greenhouse door, with stippled leaves and little cobwebs
      - I shook a leaf over paper and the dots ran about
  - crop: Strawberry
    name: Grey Mould
    words:
      - my strawberries are growing grey fur before I can pick them
      - berries go brown and mushy at the cap after a rainy week
      - a puff of grey dust comes off the rotten berries
      - fruit lying on the wet ground is fuzzy and spoils the ones it touches
      - they look fine when picked and are mouldy in the punnet next day
      - flowers browned and the little berries dried up under grey fluff
  - crop: Strawberry
    name: Powdery Mildew
    words:
      - strawberry leaves curl up at the edges like boats and are white underneath
      - the berries look dusted with flour and the seeds stick out
      - cupped leaves with purple blotches in the polytunnel
      - a thin white film on hard berries that will not ripen
      - leaves roll upwards and show a chalky underside
  - crop: Grape
    name: Powdery Mildew
    words:
      - vine leaves look as if someone shook ash or flour over them
      - the grapes have a grey dust and are splitting so the pips show
      - bunches smell musty and have a white film that rubs off
      - berries in the shade stay small, dull and cracked although it has been dry
      - white powder on top of the leaves and dark blotches on the canes
  - crop: Grape
    name: Downy Mildew
    words:
      - yellow patches like oil stains on the vine leaves after rain
      - white fluff on the back of the leaf right under each yellow spot
      - young bunches went white and furry, then browned and dried up in a wet spring
      - greasy blotches turn brown and the vine is losing its leaves
      - shoot tips are curled and coated in white down after warm wet nights
  - crop: Apple
    name: Fire Blight
    words:
      - branch tips look as if someone took a blowtorch to them
      - new shoots bend over like a shepherd's crook and go brown
      - blossom clusters turned black and the dead leaves will not drop
      - sticky amber drops are weeping from dark sunken bark
      - whole twigs died suddenly after a warm wet spell at flowering
      - the ends of my pear and apple branches are burnt and hooked like a walking stick
  - crop: Peach
    name: Leaf Curl
    words:
      - new peach leaves are covered in red blisters and all twisted
      - nectarine leaves came out thick, bubbly and pink this spring
      - puckered, swollen leaves go whitish and fall off
      - every wet spring the leaves crinkle up red, then fresh green ones follow
      - lumpy, rubbery leaves with no insects inside the curls
  - crop: Peach
    name: Brown Rot
    words:
      - peaches go brown and rotten just as they ripen
      - rings of tan fuzz on the fruit while it is still on the tree
      - shrivelled fruit hang on the branches all winter like mummies
      - my nectarines rot on the counter a day after picking
      - sound fruit goes soft in the box, under dusty beige spores
      - a small brown spot took over the whole peach overnight after rain
  - crop: Cherry
    name: Black Knot
    words:
      - black lumps like burnt rope along the branches
      - it looks like dog mess stuck on the cherry twigs
      - hard, crusty, charcoal growths wrap around the limbs
      - olive green swellings on the shoots turned black and warty
      - knobbly black galls on my plum and cherry showed up when the leaves fell
  - crop: Potato
    name: Common Scab
    words:
      - I dug my spuds and the skins have rough corky patches
      - scabby brown craters on the potatoes but they are fine once peeled
      - the tops were healthy yet the tubers are covered in crusty marks
      - potatoes came up warty and pitted after I limed the bed
      - dry, raised scabs on the skin after a dry summer on sandy ground
  - crop: Wheat
    name: Fusarium Head Blight
    words:
      - half of each head has gone white while the rest is still green
      - pink or salmon mould at the base of the spikelets
      - chalky, shrivelled tombstone kernels in the sample
      - bleached ears all over the wheat after maize, and it rained at flowering
      - the elevator docked my wheat for vomitoxin
      - pinkish, mouldy, lightweight grain
  - crop: Tomato
    name: Blossom-End Rot
    words:
      - my peppers have a sunken tan patch at the tip after the pots dried out and I soaked them
      - bell peppers are going brown and leathery on the bottom, and my watering is hit and miss
      - chillies get a dry, dark dent near the point whenever I forget to water
      - jalapenos have papery brown ends after drought and then a downpour
      - watermelons are black and shrivelled at the flower end since the irrigation has been on and off
      - melons have a hard dark patch opposite the stalk after the soil swung from dry to wet
      - zucchini go dark and sunken at the far end, and I water only when I remember
      - courgettes in growbags are browning from the tip after a dry week and a big drink
      - squash have a leathery black bottom though the leaves are healthy and the rain has been patchy
      - aubergines have a flat brown base after the drip line failed for a few days
      - the first capsicums all have a caved-in patch underneath, even those in the shade
  - crop: Any
    name: Magnesium Deficiency
    words:
      - the whole greenhouse is evenly yellow between the veins on the lower leaves
      - every plant in the house has the same marbled old leaves with green veins
      - right across the field the bottom leaves are yellow between green veins, with no spots or patches
      - all the rows alike have older leaves with a green herringbone on yellow
      - since I went heavy on potash the whole crop has yellowed between the veins from the bottom up
      - the entire tunnel shows it equally, old leaves mottled yellow between the veins and tops still green
      - all the vines on our acid sand have yellow wedges between the veins of the basal leaves
      - the whole maize field is evenly striped on the lower leaves
      - every pot has the same yellowing between the veins low down, with nothing under the leaves
  - crop: Any
    name: Nitrogen Deficiency
    words:
      - the whole field is evenly light green to yellow, oldest leaves first, veins and all
      - the entire paddy has paled alike, with no hoppers and no patches
      - every plant in the greenhouse is equally pale, thin and slow
      - all the wheat is a uniform washed-out yellow since we skipped the top dressing
      - the whole maize crop is evenly yellow from the bottom, in a V down the middle of the leaf
      - one end of the house to the other, the plants look hungry and lime green
      - everything in the bed went evenly pale after I dug in sawdust and straw
      - all the seedlings are the same weak yellow and have never been fed
      - the crop is uniformly pale and spindly except for a green strip where the urea spilled
  - crop: Any
    name: Potassium Deficiency
    words:
      - the whole field is evenly scorched along the edges of the older leaves
      - every plant in the house has yellow then brown rims on the bottom leaves
      - all the soybeans alike have yellow margins on the lower leaves with green centres
      - right across the maize the old leaves are fired down both edges while the midrib stays green
      - the entire crop got crispy margins low down once the fruit began to swell, though the soil is moist
      - all the rows have the same burnt-edged old leaves on sandy land that never gets potash
      - the whole paddy has evenly rusty tips and edges on the older leaves
      - every potato plant is equally bronzed and browning from the rim of the lower leaves
      - the tunnel is uniformly affected, with yellow borders on old leaves and blotchy ripening
  - crop: Any
    name: Iron Deficiency
    words:
      - the whole house is evenly yellow at the top, with fine green veins on the newest leaves
      - every plant has lemon-yellow young leaves while the old ones stay green
      - right across the chalky field the new growth is yellow with a green net of veins
      - all the hydroponic plants paled at the tips together when the pH crept up
      - the entire orchard on limy ground has nearly white shoot tips
      - all the blueberries alike have yellow new leaves with green veins since I used hard tap water
      - the whole bench is uniformly bleached in the heads, with no spots or curling
      - every row of soybeans on the alkaline land has yellow top leaves and green veins
      - all my citrus pots have the same pale new flush with thin dark veins
  - crop: Any
    name: Drought Stress
    words:
      - the plants look thirsty and the soil is dry as dust
      - are they just thirsty, since they flop by noon and perk up after a drink
      - the whole crop is gasping for water and the leaves are rolled tight
      - my pots feel light and everything in them is drooping
      - thirsty looking beans with dull, limp leaves after a month without rain
      - the maize is curled like pencils all over the field in this dry spell
      - I went away and nobody watered, and now they are wilted and crispy
      - the compost has shrunk from the sides of the tub and the leaves are hanging
      - the trees seem parched and are dropping leaves and small fruit
      - the well ran low, so everything is limp and grey-green
  - crop: Any
    name: Waterlogging
    words:
      - the plants are wilting even though the soil is sopping wet
      - they have had wet feet for a week and are turning yellow
      - puddles sat between the rows for days and now the crop is pale and stunted
      - the pots have no holes and the compost smells sour
      - I water every day and the lower leaves keep yellowing and dropping
      - the river came over and the plants look drowned
      - the ground squelches and the roots are brown and smell like a swamp
      - everything in the dip is yellow while the higher ground is green
      - the drain blocked and the whole bed flopped in the mud
      - saucers are always full of water and the leaves hang limp
  - crop: Any
    name: Sunscald
    words:
      - the peppers facing the sun have a white, papery patch on the side
      - tomatoes look sunburnt where the leaves no longer cover them
      - melons have a bleached top where the vines died back
      - a pale, sunken blister on the shoulder of the fruit after a scorching day
      - only the fruit on the west side of the row have cream-coloured burns
      - the plants flopped over and the exposed fruit went white and wrinkly
      - grapes browned and shrivelled on the sunny side after leaf plucking
      - I took the shade cloth off and the fruit got bleached patches
      - aubergines have a tan scorch on the side that gets the afternoon sun
      - the bottom of the fruit is fine but the sunlit cheek looks boiled
  - crop: Tomato
    name: Spider Mites
    words:
      - the leaves are stippled with thousands of tiny yellow dots
      - fine webbing between the leaf stalks with specks running along it
      - I tapped a leaf over white paper and the dust started walking
      - tiny red dots are moving on the back of the leaves
      - the greenhouse is hot and dry and the foliage has gone speckled and bronze
      - the shoot tips are wrapped in silk like a tiny tent
      - leaves look faded and gritty, with fine threads underneath
      - misting shows up little webs all over the freckled leaves
      - peppery white flecks on top and minute crawling things below
      - bean and aubergine leaves next to the tomatoes have the same stippling and webs
  - guide: Eating and preserving diseased produce
    heading: Making juice or cider from rotten or fallen apples
    words:
      - Can I press windfalls with brown bits for juice?
      - Is cider from half-rotten apples safe to drink?
      - Does boiling or pasteurising get rid of patulin?
      - Can mouldy apples go in the juicer?
  - crop: Barley
    name: Loose Smut
    words:
      - the heads emerged as black dust instead of grain
      - sooty ears stand above the crop, and later only a bare stalk is left
      - black powder comes off the ears on my hands
  - crop: Olive
    name: Quick Decline
    words:
      - whole branches are drying out from the top of the tree
      - the leaf tips look burnt and the twigs are dying back
      - the crown looks as if it had been through a fire
