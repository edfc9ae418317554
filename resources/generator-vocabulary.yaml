# The model-written vocabulary of generated problems. `held_out` occurs only in the split
# test-vocabulary, and shares no content word with `seen`. Entries are separated by commas.
#
# No entry implies or excludes another, except as `taxonomy` says. Its lines read
# "general > middle > specific words", and hold for each noun's first sense in WordNet 3.0.
# A role starts with a consonant and takes -s, so that two roles can change places.
seen:
  names: >
    Alice, Boris, Clara, David, Elena, Felix, Greta, Hugo, Irene, James, Karen, Louis, Maria, Nadia,
    Oscar, Paula, Rachel, Simon, Teresa, Ursula, Victor, Wendy, Yusuf, Zoe, Amir, Bianca, Carlos,
    Diana, Emma, Fatima, George, Hannah, Ivan, Julia, Kevin, Laura, Miguel, Nina, Omar, Priya,
    Rita, Samuel, Thomas, Vera, Walter, Anna, Daniel, Helen
  roles: >
    baker, dentist, farmer, lawyer, pilot, poet, plumber, teacher, banker, carpenter, gardener,
    librarian, nurse, sailor, tailor, soldier, waiter, barber, butcher, programmer, chemist,
    florist, journalist, mechanic, miner, pianist, sculptor, translator, vegetarian, tourist,
    golfer, magician, historian, detective, diplomat, firefighter
  traits: >
    tired, hungry, happy, polite, famous, honest, wealthy, busy, curious, patient, lucky, sober,
    generous, nervous, healthy, bilingual, barefoot, punctual, ambitious, loyal, shy, stubborn,
    clever, brave, tidy, modest, pale, bald, thirsty, jealous
  activities: >
    singing, dancing, swimming, laughing, reading, cooking, whistling, knitting, waiting, jogging,
    coughing, shouting, praying, skating, yawning, sneezing, typing, shivering, eating, sweating,
    limping, frowning, clapping, kneeling
  places: >
    Lisbon, Madrid, Oslo, Vienna, Dublin, Cairo, Tokyo, Berlin, Boston, Nairobi, Toronto, Prague,
    Warsaw, Athens, Lima, Seoul, Denver, Geneva
  habits: >
    plays chess, plays tennis, speaks Italian, speaks Swedish, owns a piano, owns a farm,
    likes jazz, likes olives, drinks coffee, drinks tea, collects stamps, collects coins,
    grows tomatoes, sells cheese, keeps a diary, hates winter, writes novels, needs a holiday
  states: wet, dirty, brown, insured, visible, ugly, dangerous, famous, valuable, noisy, useful
  contacts: touching, watching, washing, photographing, near, behind, beside, inspecting
  symmetric: >
    next to, near, beside, related to, similar to, different from, far from, a cousin of,
    a colleague of, a classmate of, a relative of, a teammate of
  orders: >
    taller than, older than, richer than, faster than, heavier than, stronger than, shorter than,
    smarter than, north of, west of, ahead of, senior to
  taxonomy:
    - animal > dog > poodle, terrier, spaniel, beagle, collie
    - animal > bird > sparrow, parrot, owl, pigeon, eagle, falcon, penguin, swan
    - animal > insect > beetle, ant, bee, moth, butterfly, cockroach
    - animal > mammal > dog, horse, monkey, rabbit, elephant
    - animal > reptile > snake, lizard, crocodile
    - mammal > horse > pony, stallion, mare
    - mammal > monkey > baboon, macaque
    - mammal > rodent > hamster, squirrel, rat
    - reptile > snake > cobra, anaconda, viper, rattlesnake
    - reptile > lizard > gecko, iguana
    - vehicle > car > sedan, limousine, taxi, jeep, hatchback
    - vehicle > boat > canoe, kayak, dinghy, tugboat
    - vehicle > ship > freighter, tanker, warship
    - vehicle > aircraft > helicopter, airplane, glider
    - aircraft > airplane > airliner, biplane, seaplane
    - container > bottle > flask, carafe
    - container > box > crate
    - publication > book > textbook, cookbook, dictionary, encyclopedia

held_out:
  names: >
    Adam, Beatrice, Colin, Dora, Edgar, Fiona, Gordon, Hilda, Isaac, Joanna, Lucas, Monica, Nathan,
    Olga, Peter, Sofia
  roles: >
    doctor, painter, jeweler, locksmith, referee, shepherd, violinist, botanist, cyclist, senator,
    janitor, philosopher
  traits: >
    angry, lonely, proud, friendly, careful, sleepy, lazy, popular, deaf, innocent, dizzy, tactful
  activities: smiling, crying, skiing, sewing, humming, snoring, blushing, hiking, shaving, bleeding
  places: Paris, Rome, Chicago, Moscow, Sydney, Helsinki, Glasgow, Mumbai
  habits: >
    loves opera, wears glasses, breeds goats, rents a garage, knows Latin, avoids sugar,
    builds kites, fears thunder
  states: black, dusty, beautiful, expensive, unusual, damaged
  contacts: examining, cleaning, filming, polishing
  symmetric: close to, acquainted with, across from, a neighbor of, a roommate of, a rival of
  orders: younger than, wiser than, slower than, thinner than, east of, south of
  taxonomy:
    - garment > coat > raincoat, overcoat, parka
    - garment > sweater > cardigan, pullover, turtleneck
    - garment > jacket > blazer
    - garment > robe > bathrobe, kimono
    - weapon > gun > pistol, rifle, revolver, musket
    - weapon > sword > saber, rapier, cutlass
    - building > house > cottage, bungalow, farmhouse
    - building > hotel > motel, inn
    - building > restaurant > cafe, bistro, cafeteria
    - structure > tower > steeple, minaret, turret
