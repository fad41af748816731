# Model-written everyday wordings of each disorder's symptoms, used only by search and never shown.
cues:
  - crop: Any
    name: Boron Deficiency
    words:
      - new leaves are thick and snap like crackers when bent
      - the growing tip died and puckered leaves crowd around it
      - my beets are black and rotten in the heart
      - apples have dry brown bits like cork around the core
      - carrots and other roots come up short and split open
      - top growth is yellowish and wrinkled like a little cabbage
      - shoot tips keep dying back on sandy ground with no bugs about
  - crop: Any
    name: Drought Stress
    words:
      - leaves hang dull and limp like a wet rag
      - no rain for weeks and the ground is hard and cracked
      - leaves go yellow, crisp at the edges and drop off
      - corn is limp and barely growing on the sandy ridge
      - bean flowers dry up brown after I missed several waterings
      - plants the sprinkler does not reach look tired and thirsty
      - trees are shedding crunchy leaves in a long dry summer
  - crop: Any
    name: Frost Injury
    words:
      - after a cold clear night the leaves went dark and mushy
      - tender tops look cooked, like lettuce left in the freezer
      - potato and tomato tops turned black overnight in the low corner
      - limp shoots dried brown and crumbly a few days after a freeze
      - covered plants are fine but the exposed ones look burnt
      - fruit looks glassy and soaked after ice on the grass this morning
      - young corn and beans collapsed after a late spring cold snap
  - crop: Any
    name: Hail Damage
    words:
      - leaves are ripped to ribbons after yesterday's thunderstorm
      - ice the size of marbles fell and flattened the patch
      - corn leaves are shredded as if hit by a string trimmer
      - apples and tomatoes have dents and cuts on one side
      - stems are bruised or snapped and flowers lie on the ground
      - everything looks blasted by a shotgun, even the weeds
      - fruit that got dinged in the storm is starting to rot
  - crop: Any
    name: Heat Stress
    words:
      - leaves roll up like tacos on baking hot afternoons
      - tomato and pepper blossoms fall off without setting during the heatwave
      - lettuce shot up and bolted as soon as it got hot
      - plants droop at midday even though I water them well
      - dry scorched patches appeared after days like an oven
      - cucumbers come out small and lopsided after a hot spell
      - baby fruit drops off in the sweltering greenhouse
  - crop: Any
    name: Herbicide Drift
    words:
      - new growth twisted up after the neighbour sprayed weedkiller
      - tomato tops are curled like fiddleheads on bent stems
      - soybean leaves are cupped like spoons, worst along the downwind edge
      - grape leaves are warped and feel tough like leather
      - stems corkscrew like pig tails since the lawn was treated
      - leaves bleached white or yellow after roadside spraying on a windy day
      - several different plants by the fence went crooked at once
  - crop: Any
    name: Iron Deficiency
    words:
      - newest leaves are lemon yellow with thin green lines like a net
      - top leaves are nearly white while the old ones stay green
      - veins stand out like a green road map on young leaves
      - peach and apple shoots go yellow on chalky ground
      - very pale tip leaves are starting to burn round the edges
      - young soybeans turn yellow with green veins in limy wet patches
      - tree has been yellow for years and branches are now dying
  - crop: Any
    name: Magnesium Deficiency
    words:
      - old leaves go yellow between veins that stay green like a fishbone
      - bottom tomato leaves look marbled while the top is fine
      - lower corn leaves have pale pinstripes between the veins
      - yellow areas on old leaves turn into dead rusty patches
      - older leaves turn bronze or purple with brown edges
      - lower leaves keep a green Christmas tree shape in the middle
      - bottom leaves fade between the veins on sour sandy soil after heavy rain
  - crop: Any
    name: Nitrogen Deficiency
    words:
      - bottom leaves fade to plain yellow all over, veins too
      - plants look starved and spindly, and I never fed them
      - yellowing creeps up from the ground while the top stays greener
      - corn is short and pale with yellow lower leaves
      - wheat is thin and washed out where the spreader missed
      - old leaves went straw coloured without spots after heavy rains
      - cabbages and tomatoes stay small and lime green in poor soil
  - crop: Any
    name: Oedema
    words:
      - tiny wet blisters like goosebumps on the back of leaves
      - rough tan warts under the leaf that do not rub off
      - greenhouse tomatoes got bumpy leaves in cool cloudy damp weather
      - cabbage leaves feel like sandpaper with little corky scabs
      - pimples on the stalks and stems of overwatered indoor seedlings
      - pepper leaves have watery beads underneath like grains of salt
      - blistered leaves turn yellow and fall in a stuffy humid room
  - crop: Any
    name: Ozone Injury
    words:
      - tops of leaves look sprinkled with pepper but undersides are clean
      - tiny white freckles appeared after hot still smoggy days
      - bean leaves look bronzed as if they got a suntan
      - full grown leaves are speckled while new growth looks fine
      - watermelon leaves have bleached flecks joining into dead patches
      - fine stipple on the upper side only, after polluted air
      - potato leaves got dark speckles during a hazy air quality warning
  - crop: Any
    name: Phosphorus Deficiency
    words:
      - plants stay tiny with a purple tint on the old leaves
      - young corn turned reddish purple in a cold wet spring
      - tomato seedlings are purple underneath like red cabbage
      - stems and veins are the colour of red wine
      - leaves are very dark green but nothing is growing
      - the crop is ripening late with poorly filled seed
      - small purplish plants sit still where no fertiliser went on
  - crop: Any
    name: Potassium Deficiency
    words:
      - old leaves have brown crispy rims like singed paper
      - yellowing starts at the tip and runs round the edge
      - lower corn leaves are burnt along the sides with a green middle
      - soybean leaves have a yellow border like a picture frame
      - bottom leaves look toasted at the edges while new ones look normal
      - short plants on sandy ground have scorched rims and green veins
      - tomato leaf edges go yellow then dry as the fruit loads up
  - crop: Any
    name: Salt Injury
    words:
      - leaf tips are burnt and the soil has a white crust
      - plants droop though the ground is damp, and our well is brackish
      - wheat is short and dull bluish green in bare crusty patches
      - trees beside the winter gritted road have brown edges and drop leaves
      - bean leaves burnt round the rims after seawater flooded in
      - potted plants scorched at the tips after too much fertiliser
      - stunted dark plants with ends that look dipped in fire
  - crop: Any
    name: Spray Injury
    words:
      - burn marks showed up the day after I sprayed
      - dead spots look like splashes where the droplets dried
      - leaves hidden under others are clean while outer ones are scorched
      - tips went brown where the liquid ran down and collected
      - tomato leaves got blotchy after soap and oil on a hot day
      - cucumber leaves bleached and crinkled after a strong tank mix
      - speckling is worst where the boom overlapped and is not spreading
  - crop: Any
    name: Sulfur Deficiency
    words:
      - the whole plant is pale with the top leaves yellowest
      - new leaves are evenly butter yellow, veins and all
      - young corn has pale stripes along its upper leaves
      - stems are thin as wire with small washed out leaves
      - wheat has yellow patches on sandy slopes after a wet winter
      - still pale on top even after I put on nitrogen
      - cabbage and canola have small faded new leaves without spots
  - crop: Any
    name: Sunscald
    words:
      - a pale patch like a blister on the sunny side of fruit
      - peppers have a sunken white area like wet paper
      - tomatoes got bleached shoulders after I pruned off the leaves
      - apples have a tan leathery cheek facing the afternoon sun
      - black mould is growing on a dried white patch of exposed fruit
      - seedling leaves turned white after moving outside into bright light
      - fruit in the shade is fine but uncovered ones look cooked
  - crop: Any
    name: Waterlogging
    words:
      - plants droop even though the ground is soaking wet
      - corn is yellow and short where puddles stood for days
      - roots are brown and mushy and smell like a swamp
      - tomatoes split and the plants sagged after nonstop rain
      - beans are dying in the low spot that never drains
      - pots sat in water and the leaves turned yellow
      - everything stopped growing in heavy muddy clay after the flood
  - crop: Any
    name: Zinc Deficiency
    words:
      - new leaves are tiny and narrow, bunched like a rosette
      - young corn has a wide white band each side of the middle rib
      - apple shoots end in tufts of little leaves like a brush
      - orange tree tips have small leaves, yellow between the veins
      - shoots are short with leaves squeezed close together
      - yellow areas on young leaves are turning bronze
      - stunted pale banded seedlings on limy ground in a cold spring
  - crop: Apple
    name: Alternaria Blotch
    words:
      - round brown spots like lentils with a purple edge
      - older leaf spots fade to the colour of cigarette ash
      - spots spread into uneven brown stains like spilled coffee
      - spotted leaves go yellow and drop well before autumn
      - a few small dark raised pimples on the fruit skin
  - crop: Apple
    name: Black Rot
    words:
      - fruit rots from the bottom in brown and black rings but stays hard
      - shrivelled fruit hangs on the tree like old prunes
      - branches have sunken reddish patches with cracked bark
      - leaf spots look like little eyes, tan inside and purple around
      - purple specks on leaves and rotten fruit near dead limbs
  - crop: Apple
    name: Brown Spot
    words:
      - big brown stains on leaves with edges like fine threads
      - tiny black dots like poppy seeds inside dark blotches
      - leaves turn yellow but keep green rings around the brown bits
      - tree goes bare early after blotches run together on older leaves
      - the odd fruit has black dents like pencil pokes
  - crop: Apple
    name: Cedar Apple Rust
    words:
      - bright orange spots with a red ring like drops of paint
      - short fringed tubes like stubble under each leaf spot
      - yellow dots turn the colour of egg yolk with black specks inside
      - orange spotted leaves fall in summer on trees near junipers
      - fruit has the odd orange patch matching those on the leaves
  - crop: Apple
    name: Frog Eye Leaf Spot
    words:
      - round spots stare back like eyes, pale with a dark ring
      - tiny purple pinpricks widen into tan circles on the leaves
      - leaves look dotted with cigarette burns rimmed in purple
      - heavily freckled leaves turn yellow and fall off the tree
      - ringed leaf spots near sunken bark and dried up hanging fruit
  - crop: Apple
    name: Grey Spot
    words:
      - small round leaf spots turn silvery like fish scales
      - ash coloured patches sprinkled with black specks like pepper
      - neat reddish brown dots that fade to nearly white
      - leaves look singed where spots join but do not yellow
      - pale silver circles with a sharp brown outline on green leaves
  - crop: Apple
    name: Leaf Rust
    words:
      - long tan horns like whiskers grow under the leaves
      - yellow leaf spots turn bright red with a sharp edge
      - spots like little flames with yellow rims and dark dots inside
      - lots of red spotted leaves falling but the fruit is clean
      - back of the leaf has spiky tufts like a sea urchin
  - crop: Apple
    name: Mosaic Virus
    words:
      - leaves look splashed with cream or yellow paint in spring
      - bright yellow bands follow the veins like lace
      - leaves are patterned like a variegated houseplant, nothing rubs off
      - creamy patches turn brown and dead in the summer sun
      - tree with yellow flecked leaves grows slowly and bears less
  - crop: Apple
    name: Powdery Mildew
    words:
      - shoot tips look dipped in flour in the spring
      - new leaves are narrow, shrivelled and dusty white
      - pale patches become a greyish coat and the leaves curl
      - whitened blossoms wither and never set any fruit
      - fruit skin has a rough brown net like a cobweb
  - crop: Apple
    name: Scab
    words:
      - olive green smudges like velvet along the leaf veins
      - leaves have sooty thumbprints with fuzzy feathered edges
      - fruit has rough brown crusty patches like cork
      - young fruit grows lopsided and cracks open at dark spots
      - dark blotched leaves turn yellow and fall by midsummer
  - crop: Bell Pepper
    name: Bacterial Spot
    words:
      - small wet specks under the leaves like grease splatter
      - brown oily spots with corners run together on the leaves
      - fruit has rough raised brown bumps like warts
      - spotted leaves turn yellow and drop, leaving bare stalks
      - dark edged freckles everywhere and the uncovered fruit burns in the sun
  - crop: Cherry
    name: Powdery Mildew
    words:
      - round dusty patches like icing sugar under young leaves
      - new leaves curl upward and pucker with a white film
      - shoot tips have small pale twisted leaves that look floury
      - fruit has slightly sunken areas with a white coating
      - fresh growth on the tree looks rubbed with chalk
  - crop: Chili Pepper
    name: Cercospora Leaf Spot
    words:
      - round spots like little eyes, white inside with a brown ring
      - middles of the spots crack and fall out like punched holes
      - grey circles like cigarette burns with a yellow glow around
      - stems and leaf stalks have long pale marks with dark edges
      - leaves covered in ringed spots go yellow and drop
  - crop: Chili Pepper
    name: Mite And Thrips Leaf Curl
    words:
      - leaves crinkle and curl upward like little boats
      - young leaves are stiff and rolled under like upturned spoons
      - new growth is narrow with a bronze or silvery scuffed look
      - buds go brittle and drop off at a touch
      - tops are bunched and stunted with hardly any flowers or pods
  - crop: Chili Pepper
    name: Nutrient Deficiency
    words:
      - lower leaves fade evenly yellow and the plant looks hungry
      - old leaves have yellow rims that go brown like toast
      - young leaves are yellow with a net of green veins
      - bottom leaves are pale between the veins with no spots or bugs
      - washed out weak plants that barely grow or set pods
  - crop: Chili Pepper
    name: Powdery Mildew
    words:
      - white dust like flour on the back of older leaves
      - blurry yellow stains on top with white powder underneath
      - leaf edges roll up and show a chalky underside
      - leaves drop in heaps and the pods burn in the sun
      - brownish smudges on lower leaves that look dusty when flipped
  - crop: Corn
    name: Leaf Rust
    words:
      - raised specks like cinnamon sprinkled on both sides of leaves
      - brick red powder comes off the blades on my fingers
      - yellow flecks swell into little oval blisters that burst
      - reddish bumps on the leaves turn black late in the season
      - leaves crowded with dusty brown pimples go yellow and die
  - crop: Corn
    name: Leaf Spot
    words:
      - narrow tan rectangles like matchsticks lying between the veins
      - marks have straight sides as if drawn with a ruler
      - small dots on the bottom leaves stretch into grey bars
      - leaves look like a barcode of tan and grey blocks
      - boxy streaks run together until the whole blade is dead
  - crop: Corn
    name: Northern Leaf Blight
    words:
      - long tan patches shaped like cigars on the leaves
      - grey green marks as long as a finger, pointed at both ends
      - big canoe shaped dead streaks start on the bottom leaves
      - long patches look dirty with dark dust in damp weather
      - large streaks join and the leaves dry as if frosted
  - crop: Cotton
    name: Aphids
    words:
      - crowds of tiny soft green bugs like lice under young leaves
      - leaves are shiny and sticky as if coated in syrup
      - new leaves crinkle and cup down with greenfly on the tips
      - black soot grows on tacky leaves and spoils the open fibre
      - yellow and black pinhead insects cluster on stunted shoots
  - crop: Cotton
    name: Armyworm
    words:
      - gangs of little worms feed together under loose webbing
      - leaves are scraped thin and tan like tracing paper
      - striped caterpillars chew ragged holes and leave droppings everywhere
      - egg clumps on the leaves are covered in white fluff
      - bigger grubs have moved from the leaves onto buds and flowers
  - crop: Cotton
    name: Bacterial Blight
    words:
      - small wet spots with sharp corners, boxed in by veins
      - black streaks run along the leaf veins like ink
      - stems get a black band and everything above it dies
      - green bolls have round greasy spots that sink and darken
      - leaves have reddish brown flecks like tiny tiles edged in yellow
  - crop: Cotton
    name: Boll Rot
    words:
      - the lowest bolls are rotting before they open
      - green bolls turn black and soft like rotten fruit
      - pink or white fuzz covers the outside of the bolls
      - fibre stays in hard stained wedges and never fluffs out
      - small dark spots spread until the whole pod looks sooty
      - the inside of the boll is brown mush with decayed seeds
  - crop: Cotton
    name: Bollworm
    words:
      - neat round holes as if drilled at the base of buds
      - bolls are hollowed out with wet droppings piled outside
      - fat striped green or brown caterpillar with its head in a boll
      - something bores into the squares and eats out the middle
      - chewed bolls start rotting around a hole like a pencil poke
  - crop: Cotton
    name: Fusarium Wilt
    words:
      - plants flop on warm days and bottom leaves die from the edges
      - split the root and there is a solid brown stain inside
      - seedlings drop their leaves and die, leaving gaps in the row
      - survivors are runts with yellow leaves singed round the rim
      - lower stem is dark all through inside as if soaked in tea
  - crop: Cotton
    name: Leaf Curl Virus
    words:
      - leaves cup up or down like little bowls
      - veins are swollen and dark like varicose veins
      - tiny extra leaves sprout like ears on the underside
      - young plants stay dwarfed and curled with hardly any bolls
      - backs of the curled leaves have thick cords and frilly flaps
  - crop: Cotton
    name: Leaf Reddening
    words:
      - leaves turn wine red while the veins stay green
      - the field looks like autumn once the bolls have formed
      - leaf edges go yellow and then the middle turns red
      - older leaves go purple like beetroot and fall off
      - bottom leaves are coppery red with no bugs or spots
  - crop: Cotton
    name: Pink Bollworm
    words:
      - flowers are twisted shut like a pinwheel and will not open
      - cracked a boll and found small rosy banded grubs inside
      - seeds are eaten hollow and the fibre is cut and stained
      - tiny white maggots with dark heads in bolls that look fine
      - buds and young bolls drop with little worms tunnelling inside
  - crop: Cotton
    name: Powdery Mildew
    words:
      - white dust like flour on the backs of the leaves
      - yellowish spots on top with a chalky patch beneath each
      - bottom leaves got a whitish coating before the rest
      - dusty leaves slowly dry up like old paper
      - underside looks sprinkled with talc where the top has faded
  - crop: Cotton
    name: Target Spot
    words:
      - brown leaf spots with rings like a dartboard
      - ringed spots start low down deep inside the thick rows
      - leaves stay green around circles that look like tree rings
      - plants drop their leaves early from the bottom upward
      - bullseye marks in light and dark brown are climbing the plant
  - crop: Cotton
    name: Thrips
    words:
      - seedling leaves come out crumpled like screwed up paper
      - backs of young leaves shine silver like foil
      - little leaves curl upward with brown ragged edges
      - the growing tip died and seedlings are stuck small
      - young stand is running late with puckered leaves like mouse ears
  - crop: Cotton
    name: Verticillium Wilt
    words:
      - yellow patches between the veins dry brown like tiger stripes
      - a cut stem shows brown streaks inside the wood
      - leaves hang limp and blotchy with only the veins green
      - plants shed their leaves and stand like bare sticks
      - drooping branches are stained like tea inside when I snap them
  - crop: Cotton
    name: Whitefly
    words:
      - clouds of tiny white bugs fly up when I brush the plants
      - specks like dandruff with wings sit under the leaves
      - flat oval scales are stuck beneath leaves sticky as syrup
      - leaves turn black with soot and tiny moths flutter about
      - open fibre is tacky and stained on stunted bug covered plants
  - crop: Cucumber
    name: Angular Leaf Spot
    words:
      - wet looking spots with square corners trapped between the veins
      - dead bits fall out and leave the leaves in tatters
      - drops ooze from spots and dry to a white crust like salt
      - fruit has small shallow round spots on the skin
      - grey papery patches like tiny window panes after wet weather
  - crop: Cucumber
    name: Anthracnose
    words:
      - roundish brown leaf spots like small coins with the middles falling out
      - fruit has round sunken dents like thumb presses
      - salmon pink goo sits in the fruit craters in damp weather
      - stems and leaf stalks have long shallow tan scars
      - wet patches on leaves turn into cracked tan circles with yellow edges
  - crop: Cucumber
    name: Bacterial Wilt
    words:
      - one leaf droops like a closed umbrella, then the whole runner
      - vines flop by day and perk up overnight at first
      - cut stem pulls out sticky strings like melted cheese
      - the whole vine shrivelled and died though it had water
      - leaves go dull and limp one after another along the vine
  - crop: Cucumber
    name: Brown Spot
    words:
      - older leaves are peppered with little yellow flecks
      - pale tan spots like fingernails with a thin brown outline
      - spots join and tear out so leaves look shredded
      - some of the papery patches have faint rings like a bullseye
      - lower leaves go from yellow freckles to dry rags and fall
  - crop: Cucumber
    name: Downy Mildew
    words:
      - yellow squares between the veins like a patchwork quilt
      - purplish grey fuzz under the leaves on damp mornings
      - blocky yellow patches turn brown and join up
      - leaves crisp up as if torched while the fruit stays clean but small
      - leaf tops look tiled in yellow and the backs look dirty
  - crop: Cucumber
    name: Gummy Stem Blight
    words:
      - stems ooze golden drops like honey or tree sap
      - light brown dead wedges spread in from the leaf edge
      - pale cracked stem patches are dotted with black like pepper
      - the vine dies beyond a sticky brown band on the stem
      - fruit goes black and rotten at the flower end
  - crop: Cucumber
    name: Mosaic Virus
    words:
      - leaves are patterned green and yellow like army camouflage
      - fruit is warty and crooked with dark green bumps on pale skin
      - new leaves come out tiny and puckered on stunted vines
      - veins went pale and then the whole leaf turned marbled
      - short bunched vines give ugly blotchy knobbly fruit
  - crop: Cucumber
    name: Powdery Mildew
    words:
      - leaves look dusted with baby powder on both sides
      - white spots like flour started on the older leaves
      - stalks and stems have a chalky film that wipes off
      - white coated leaves turn dull yellow then crisp like paper
      - the vines look as if someone shook icing sugar over them
  - crop: Grape
    name: Black Rot
    words:
      - berries shrivel into hard black raisins on the bunch
      - round tan leaf spots with a dark outline like cigarette burns
      - a ring of black pinpoints sits just inside each spot
      - soft milky coffee patches spread over the green berries
      - reddish freckles on leaves and then the bunches dry up wrinkled
  - crop: Grape
    name: Esca
    words:
      - leaves have tiger stripes of red or yellow between green veins
      - berries are peppered with tiny dark spots like measles
      - a sawn trunk shows rings of dark dots in the wood
      - a whole shoot suddenly dried up and died in summer
      - just one or two canes have striped scorched leaves
  - crop: Grape
    name: Leaf Blight
    words:
      - uneven dark patches like tar splashes on the older leaves
      - sharp edged reddish spots turn nearly black with a yellow glow
      - backs of the spots go olive green in muggy weather
      - dark blotches run together into big dry burnt areas
      - vines drop their black blotched leaves early in the season
  - crop: Orange
    name: Black Spot
    words:
      - ripening fruit has little craters with grey middles and dark rims
      - peel is pocked like cigarette burns, mostly on the sunny side
      - tiny black pinpoints sit inside red rimmed dents in the rind
      - freckled fruit drops early though the leaves look clean
      - weak trees have a few small reddish leaf spots with pale middles
  - crop: Orange
    name: Canker
    words:
      - raised rough scabs with a yellow ring on both sides of leaves
      - corky bumps like tiny volcanoes with an oily edge
      - the peel has crusty brown warts I can feel
      - twigs have rough scabby lumps and are dying back
      - leaves and fruit covered in haloed blisters are falling off
  - crop: Orange
    name: Citrus Greening
    words:
      - leaves are blotchy yellow and the two halves do not match
      - one branch turned yellow while the rest looks normal
      - fruit is small, lopsided and tastes bitter like medicine
      - fruit colours at the top but stays green at the bottom
      - tree gets thinner each year with marbled leaves and yellow veins
  - crop: Peach
    name: Bacterial Spot
    words:
      - leaves are full of little holes as if hit by birdshot
      - small dark purple specks with corners crowd near the leaf tip
      - fruit skin is pitted and cracked like dried mud
      - dark flecks on the fruit leak blobs of gum
      - holey leaves yellow and drop and twigs have dark sores
  - crop: Potato
    name: Early Blight
    words:
      - dark spots with rings like a bullseye on the oldest leaves
      - dry brown patches stop at the veins and look like wood grain
      - bottom leaves turn yellow and die around ringed spots
      - tubers have dark sunken patches with a raised lip
      - under the dents the flesh is dry and brown like cork
  - crop: Potato
    name: Late Blight
    words:
      - big greasy black patches spread over the leaves within days
      - white fuzz like frost rings the dead areas on damp mornings
      - stems go brown and snap and the tops collapse
      - cut tubers are rusty and grainy just under the skin
      - pale wet marks turn dark as if scalded with boiling water
  - crop: Pumpkin
    name: Powdery Mildew
    words:
      - big leaves look sprinkled with flour on both sides
      - round white spots like talc start on old shaded leaves
      - a chalky coat spreads onto the stalks and vines
      - fruit has poor colour and shrivelled handles after the leaves die
      - white dust that wipes off covers leaves until they yellow
  - crop: Rice
    name: Bacterial Leaf Blight
    words:
      - straw coloured stripes with wavy edges run down from the tip
      - milky beads like dew dry into a crust on the blades
      - young transplants roll their leaves, wilt and die
      - leaf sides dry out like hay while the middle stays green
      - the paddy looks bleached with leaves yellowing along both edges
  - crop: Rice
    name: Blast
    words:
      - leaf spots shaped like diamonds or eyes with grey middles
      - the neck under the head rots and the grain stays pale
      - stem joints turn dark and rotten and break easily
      - the paddy looks as if fire swept through it
      - marks pointed at both ends like boats with reddish brown rims
  - crop: Rice
    name: Brown Spot
    words:
      - leaves are covered in oval freckles like sesame seeds
      - round chocolate dots with grey middles and a yellow ring
      - husks are stained with dark specks and the grain is light
      - seedlings in the nursery look scorched with tiny brown dots
      - pinhead marks on blades and sheaths grow until the leaf dies
  - crop: Rice
    name: Leaf Blight
    words:
      - pale yellow streaks creep from the tip toward the base
      - blades dry up like straw from the ends and sides
      - the dead part has a rippled edge like a wave
      - cloudy drops like milk leak from the streaks
      - long bleached strips take over until the whole leaf dies
  - crop: Rice
    name: Leaf Smut
    words:
      - tiny black dashes on the blades like pencil marks
      - leaves look sprinkled with specks the colour of lead
      - slightly raised black dots show on both sides of the leaf
      - little square specks like ground pepper stay separate from each other
      - sheaths and leaves have short dark ticks like fly dirt
  - crop: Rice
    name: Tungro
    words:
      - leaves turn orange like carrots from the tip down
      - clumps are short and yellow with very few shoots
      - young leaves are mottled and older ones have rusty freckles
      - heads carry empty or half filled grain on dwarfed plants
      - patches of the paddy look golden and stunted long before harvest
  - crop: Soybean
    name: Rust
    words:
      - tiny tan or reddish specks start on the bottom leaves
      - under a magnifier the bumps look like little volcanoes
      - backs of the leaves have raised pimples like fine sandpaper
      - speckled leaves turn yellow and drop well before harvest
      - pods hold fewer smaller seeds after brown freckling climbed the plants
  - crop: Strawberry
    name: Leaf Scorch
    words:
      - leaves are splattered with dark purple dots like wine stains
      - blurry purple spots that never get a white middle
      - leaf edges curl up brown as if burnt by a match
      - whole leaves go red or purple as the dots join
      - runners and leaf stalks have dark purplish marks too
  - crop: Tomato
    name: Bacterial Spot
    words:
      - lots of tiny dark greasy specks like oil splatter on leaves
      - green fruit has little blisters that become rough scabs
      - small black spots with yellow rings dry and crack open
      - leaves peppered with wet looking dots go yellow and drop
      - fruit feels bumpy with raised brown marks like warts
  - crop: Tomato
    name: Blossom-End Rot
    words:
      - the bottom of the fruit is black and flat like leather
      - a sunken brown patch on the end opposite the stalk
      - fruit looks perfect from above but burnt underneath
      - the underside has a firm dark dent like a thumbprint
      - the black butt of the fruit went soft but leaves look fine
  - crop: Tomato
    name: Early Blight
    words:
      - brown spots with rings like a bullseye on the bottom leaves
      - leaves near the ground yellow around dark circles and die
      - stems have dry oval patches ringed like wood grain
      - fruit has a black leathery patch up by the stalk
      - plant is dying from the bottom up with spots like tree rings
  - crop: Tomato
    name: Late Blight
    words:
      - big oily brown patches took over the leaves in days
      - greyish white fuzz rings the blotches on the underside
      - fruit goes brown and greasy from the shoulders but stays hard
      - stems and leaf stalks turn dark and the plant collapses
      - leaves look scalded with wet bruises after cool rainy weather
  - crop: Tomato
    name: Leaf Mold
    words:
      - blurry yellow patches on top with olive velvet underneath
      - backs of the old leaves feel like brown suede
      - dead curled leaves keep hanging on plants in the muggy greenhouse
      - flowers drop and fruit gets black leather at the stalk end
      - pale smudges on lower leaves each hide a khaki furry patch
  - crop: Tomato
    name: Mosaic Virus
    words:
      - leaves are marbled light and dark green like camouflage
      - new leaves are thin and stringy like a fern
      - plants are small and yellowish with puckered patchy leaves
      - fruit ripens in blotches and there is not much of it
      - small fruit is brown just under the skin when sliced
  - crop: Tomato
    name: Powdery Mildew
    words:
      - leaves look dusted with flour inside the greenhouse
      - white chalky film has spread from the leaves onto stems
      - outdoor plants have bright yellow blotches with dead bits inside
      - patches like talc on either side of the leaf wipe off
      - dusty leaves dry up and leave fruit to burn in the sun
  - crop: Tomato
    name: Septoria Leaf Spot
    words:
      - lower leaves have dozens of small round spots like freckles
      - each spot has a pale middle with black dots like pepper
      - little grey circles with dark rims and a yellow ring
      - speckled bottom leaves yellow and wither, working up the plant
      - wet pinhead marks turn into tiny whitish spots on old leaves
  - crop: Tomato
    name: Spider Mites
    words:
      - leaves are covered in pale pinpricks as if sandblasted
      - fine cobwebs are draped over the leaves and tips
      - tiny moving specks like dust crawl on the underside
      - leaves look dull and bronzed, then yellow and drop
      - a magnifier shows green or orange critters with two dark dots
  - crop: Tomato
    name: Target Spot
    words:
      - dark pinpoints on older leaves grow into ringed tan spots
      - fruit has small sunken flecks that deepen into pits
      - craters on the fruit crack open in a star shape
      - spots with grey middles and faint rings like a dartboard
      - brown spots with yellow edges merge and leaves die early
  - crop: Tomato
    name: Yellow Leaf Curl Virus
    words:
      - new leaves are tiny and cupped upward like spoons
      - top leaves are crumpled with bright yellow rims
      - plant stays short and bushy like a head of broccoli
      - flowers fall off the dwarfed plants and no fruit sets
      - shoot tips are bunched and crinkly, yellow between the veins
  - crop: Wheat
    name: Leaf Rust
    words:
      - orange brown dots scattered over the top of the leaves
      - orange dust gets on my trousers when I walk the field
      - little round pimples like sprinkled paprika, not in rows
      - shiny black specks appear under the leaves as they age
      - blades look like old iron and stain my fingers
  - crop: Wheat
    name: Loose Smut
    words:
      - heads come out as black powder instead of grain
      - ears look dipped in soot among the normal green ones
      - black dust blows off the heads in the wind
      - only a bare stick is left where the ear should be
      - heads look burnt with no kernels or chaff at all
  - crop: Wheat
    name: Root Rot
    words:
      - patches of white heads stand out in the green field
      - pulled plants have dark brown or black decayed roots
      - the stem base is stained brown like strong tea
      - pink fluff like candy floss inside the lower stem
      - short yellow plants die early and are dark below the soil
  - crop: Wheat
    name: Septoria Leaf Spot
    words:
      - tan leaf blotches are sprinkled with black dots like pepper
      - small pale patches between the veins turn yellow then brown
      - long uneven dead stains with specks like poppy seeds
      - grey brown patches spread until the whole blade is dead
      - dry blotches with yellow edges look pricked with a black pen
  - crop: Wheat
    name: Stem Rust
    words:
      - long brick red blisters burst through the stalks
      - stalks feel rough with torn flaky skin around red powder
      - red dusty sores on sheaths and heads turn black near harvest
      - straw is weak and falls over, covered in rusty scabs
      - big oval marks like cuts filled with brick dust
  - crop: Wheat
    name: Stripe Rust
    words:
      - yellow powder runs in lines like stitching along the leaves
      - rows of tiny orange beads sit between the veins
      - seedlings have clumps of bright yellow dust like turmeric
      - yellow dust shows on the sheaths and in the heads
      - narrow yellow pinstripes turn black late in the season
