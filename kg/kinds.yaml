# The kinds of cause that `organism.kind` and `acts_on.kinds` can name, and the types of product made against them.
# `title` is how a kind reads in a sentence, and `aliases` are what people call it, so that "is it fungal?" is understood.
kinds:
  - {name: fungus, title: a fungus, aliases: [fungi, fungal]}
  - {name: oomycete, title: an oomycete (water mould), aliases: [water mould, water mold]}
  - {name: bacterium, title: a bacterium, aliases: [bacteria, bacterial]}
  - {name: virus, title: a virus, aliases: [viral]}
  - {name: insect, title: an insect, aliases: [insect damage, pest, pest damage]}
  - {name: mite, title: a mite, aliases: [mite damage, pest, pest damage]}
  - {name: nematode, title: a nematode, aliases: [eelworm]}
  - {name: weed, title: a weed}
  - {name: abiotic, title: something non-infectious, aliases: [physiological disorder, non-infectious]}
  - {name: complex, title: several kinds of organism}
product_types:
  - name: fungicide
    title: a fungicide
    aliases: [fungicida, antifungal, 杀菌剂, fungicidal, fungus spray, fungal spray, anti-fungus, fungus killer,
      fungus treatment, fungal treatment, fungus medicine, fungal medicine, mould spray, mold spray, mould killer,
      mold killer, mould treatment, mold treatment, fungus powder, antifúngico, antihongos]
    against: [fungus, oomycete]
  - name: bactericide
    title: a bactericide or antibiotic
    aliases: [bactericida, antibiotic, antibacterial, bactericidal, bacteria killer, bacteria medicine, antibiótico,
      抗生素]
    against: [bacterium]
  - name: insecticide
    title: an insecticide
    aliases: [insecticida, bug spray, 杀虫剂, bug killer, bug poison, insect spray, insect killer, insect poison,
      insect medicine, aphicide]
    against: [insect]
  - name: miticide
    title: a miticide
    aliases: [acaricide, acaricida, mite spray, mite killer, mite medicine, 杀螨剂]
    against: [mite]
  - name: nematicide
    title: a nematicide
    aliases: [nematocide, nematicida, nematode killer, eelworm killer, 杀线虫剂]
    against: [nematode]
