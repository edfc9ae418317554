# What a noun N licenses. WordNet supplies most members of the classes that say so; the lists add to
# those, and a minus takes a word out.
# Model-labelled; docs/lexicon.md explains the format.

noun:
  # It is a noun of English. WordNet supplies these.
  common: ''
  # An "N M" is an M: a kitchen table is a table. WordNet supplies these.
  modifier: >-
    baby, candy, cardboard, chief, chocolate, christmas, e-mail, family, film, game, head, hi-fi,
    hip-hop, ice, kabuki, movie, online, paper, photo, picture, sand, sci-fi, smartphone, snow,
    sugar, television, top, tv, video, video-game, wax, wi-fi, -amateur, -anti, -apprentice,
    -armchair, -assistant, -associate, -backup, -balloon, -candidate, -cartoon, -clockwork, -copy,
    -counter, -counterfeit, -decoy, -deputy, -doll, -draft, -dream, -dummy, -ex, -fairy, -fake,
    -fantasy, -fiction, -forgery, -foster, -future, -ghost, -gingerbread, -gummy, -half, -imitation,
    -impostor, -lego, -look-alike, -lookalike, -marzipan, -maximum, -miniature, -minimum, -mock,
    -model, -mystery, -near, -no, -nominee, -non, -none, -origami, -part, -phantom, -play, -plush,
    -practice, -pretend, -prospect, -prototype, -pseudo, -puppet, -quarter, -rag, -replacement,
    -replica, -reproduction, -reserve, -robot, -sample, -screen, -semi, -shadow, -sham, -simulation,
    -stage, -stand-in, -step, -storybook, -student, -stuffed, -substitute, -surrogate, -suspect,
    -target, -teddy, -token, -toy, -trainee, -understudy, -vice, -virtual, -wannabe, -wish,
    -would-be, -zombie
  # An "N M" is also made of N.
  material: >-
    aluminium, aluminum, bamboo, brass, brick, bronze, canvas, cardboard, cement, ceramic, china,
    clay, concrete, copper, cotton, crystal, denim, foam, fur, glass, gold, granite, iron, ivory,
    lace, leather, linen, marble, metal, nylon, oak, paper, pine, plastic, platinum, polyester,
    porcelain, rubber, satin, silk, silver, steel, stone, straw, suede, tin, velvet, vinyl, wax,
    wicker, wood, wool
  # It names people. WordNet supplies these.
  person: >-
    agent, bishop, boxer, coach, conductor, driver, german, guide, host, king, knight, manufacturer,
    operator, pilot, pitcher, queen, runner
  # It names people by what they do or whose they are, and a subsective adjective may describe that
  # alone. WordNet supplies these.
  role: >-
    -adult, -baby, -boy, -child, -gentleman, -girl, -guy, -human, -individual, -kid, -lad, -lady,
    -lass, -man, -people, -person, -teenager, -toddler, -woman, -youngster
  # "He" can refer to it, and "she" cannot.
  male: >-
    bachelor, bloke, boy, boyfriend, bridegroom, brother, brother-in-law, bull, businessman, chap,
    cowboy, dad, daddy, dude, duke, emperor, father, father-in-law, fellow, fiance, fireman,
    fisherman, friar, gentleman, grandfather, grandpa, grandson, groom, guy, headmaster, husband,
    king, lad, lord, mailman, male, man, monk, nephew, patriarch, policeman, pope, postman, prince,
    ram, rooster, salesman, schoolboy, sir, son, son-in-law, stallion, stepfather, stepson, uncle,
    widower
  # "She" can refer to it, and "he" cannot.
  female: >-
    actress, aunt, ballerina, bride, bridesmaid, businesswoman, chairwoman, congresswoman, countess,
    cowgirl, daughter, daughter-in-law, duchess, empress, ewe, female, fiancee, girl, girlfriend,
    granddaughter, grandma, grandmother, granny, headmistress, hen, heroine, hostess, housewife,
    lady, landlady, lass, lioness, madam, maid, maiden, mare, matriarch, mom, mommy, mother,
    mother-in-law, mum, niece, nun, policewoman, princess, queen, saleswoman, schoolgirl, sister,
    sister-in-law, spinster, spokeswoman, stepdaughter, stepmother, stewardess, waitress, widow,
    wife, woman
  # It names animals. WordNet supplies these.
  animal: ''
  # It names physical things. WordNet supplies these.
  concrete: >-
    bank, baseball, basketball, book, card, cash, chapel, church, cinema, clinic, college, column,
    disk, drawing, farm, folder, foot, football, gallery, garage, garden, hall, heart, hospital,
    ledger, letter, library, light, magazine, map, market, mill, money, museum, newspaper, notebook,
    office, page, painting, park, passport, photo, photograph, picture, plane, poster, radio,
    receipt, school, shop, sign, sphere, station, store, studio, television, theater, theatre,
    ticket, university, vehicle, weight
  # It names places. WordNet supplies these.
  place: >-
    airport, area, bank, capital, chapel, cinema, clinic, college, country, east, farm, gallery,
    garage, garden, hall, hospital, land, library, market, mill, museum, north, office, park, port,
    school, shop, south, station, store, studio, theater, theatre, university, west, yard
  # It names times. WordNet supplies these.
  time: easter, passover, ramadan, diwali, halloween, midsummer
  # It names a group with members. WordNet supplies these.
  collective: >-
    alliance, army, audience, band, board, bunch, cabinet, cast, choir, clan, class, club,
    coalition, collection, colony, committee, community, company, congregation, congress, council,
    couple, crew, crowd, delegation, duo, faculty, family, fleet, flock, gang, government, group,
    herd, household, jury, league, majority, minority, mob, navy, orchestra, pack, pair, panel,
    parliament, party, police, population, public, quartet, senate, set, squad, staff, swarm, team,
    tribe, trio, troop, union
  # It is not counted. WordNet supplies the substances.
  mass: >-
    advice, air, alcohol, bacon, baggage, batter, beef, beer, blood, bread, broccoli, butter,
    cardboard, cash, cement, cereal, cheese, chocolate, clay, cloth, clothing, coal, coffee,
    concrete, copper, corn, cotton, courage, cream, damage, dirt, dough, dust, electricity, energy,
    equipment, evidence, flour, foam, fog, food, fuel, fun, fur, furniture, garbage, garlic, gas,
    gasoline, glue, gold, grass, gravel, hair, ham, happiness, hardware, hay, heat, help, homework,
    honey, housework, hydrogen, ice, information, ink, iron, jam, jewellery, jewelry, juice,
    knowledge, leather, lettuce, liquid, liquor, litter, love, luck, luggage, machinery, mail,
    makeup, meat, medicine, metal, milk, money, mud, music, news, oil, oxygen, paint, paper, pasta,
    patience, pepper, petrol, plastic, poison, pollution, pork, progress, rain, research, rice,
    rubber, rubbish, salt, sand, sauce, seafood, shampoo, silk, silver, smoke, snow, soap, software,
    soil, soup, spinach, steam, steel, stuff, sugar, sunlight, sweat, tea, timber, time, tobacco,
    tofu, traffic, trash, violence, water, wax, weather, wheat, wine, wood, wool, work, yogurt
  # An N is the N of something. WordNet supplies the relatives.
  relational: >-
    age, ally, ancestor, assistant, aunt, author, back, birthday, birthplace, boss, bottom,
    boyfriend, brother, capital, captain, cause, center, centre, chairman, chief, child, citizen,
    classmate, client, coach, colleague, color, colour, corner, cost, cousin, coworker, creator,
    customer, dad, daughter, depth, descendant, director, edge, editor, employee, employer, end,
    enemy, fan, father, father-in-law, fiance, fiancee, follower, founder, friend, front,
    girlfriend, governor, grandchild, granddaughter, grandfather, grandmother, grandparent,
    grandson, guest, head, height, heir, home, hometown, host, husband, inhabitant, inventor, king,
    landlord, leader, length, lover, manager, mayor, member, mentor, middle, mom, mother,
    mother-in-law, mum, name, native, neighbor, neighbour, nephew, niece, opponent, owner, parent,
    part, partner, patient, predecessor, president, price, pupil, queen, relative, resident, result,
    rival, roommate, secretary, sibling, side, sister, size, son, source, spouse, stepdaughter,
    stepfather, stepmother, stepson, student, successor, supporter, surface, teacher, teammate,
    tenant, top, twin, uncle, victim, weight, width, wife, winner
  # "In the N, P" does not give P.
  frame: >-
    absence, account, adaptation, advert, advertisement, afterlife, appearance, article, assumption,
    average, ballet, belief, best, bible, book, cartoon, case, chapter, cinema, circumstance, comic,
    commercial, condition, daydream, diary, doubt, draft, drama, drawing, dream, effect, emergency,
    episode, essence, estimation, event, eye, fable, face, fairyland, fantasy, fiction, film,
    folklore, forecast, future, game, guise, hallucination, head, heart, heaven, hell, hypothesis,
    ideal, image, imagination, instance, interpretation, joke, judgement, judgment, least, legend,
    letter, lie, likelihood, magazine, memory, mind, mirror, model, most, movie, musical, myth,
    mythology, name, newspaper, nightmare, novel, opera, opinion, painting, paper, paradise, part,
    perspective, photo, photograph, picture, pinch, plan, play, poem, portrait, prediction,
    pretence, pretense, principle, probability, production, projection, proposal, reading,
    reflection, religion, remake, report, respect, role, rumor, rumour, scenario, scene, screen,
    screenplay, script, sense, sequel, series, show, simulation, sitcom, situation, sketch, sleep,
    song, spirit, stage, statement, story, supposition, surface, tale, television, telling,
    testimony, text, theater, theatre, theory, thought, tradition, tv, universe, utopia, vain,
    version, video, view, vision, way, wonderland, words, world, worst
  # After in, on, at or under, it is no frame. WordNet supplies these.
  setting: >-
    accident, afternoon, air, airport, arm, autumn, back, bag, bank, bar, battle, beach, bed,
    beginning, board, bottom, box, breakfast, camp, campaign, capital, ceremony, church, class,
    club, college, competition, concert, conference, contest, corner, course, court, crash, crisis,
    dark, darkness, dawn, day, dinner, disaster, dusk, earthquake, east, edge, election, end,
    evening, exam, factory, fall, farm, festival, field, fight, fire, flight, floor, foot, forest,
    front, garden, ground, gym, hand, holiday, hospital, hotel, hour, hurry, incident, job, journey,
    lake, land, lap, library, light, line, lunch, march, market, match, meeting, middle, midnight,
    moment, month, morning, mouth, museum, night, noon, north, occasion, ocean, office, parade,
    park, party, path, plane, pool, prison, race, radio, rain, restaurant, ring, river, road, rock,
    school, sea, session, shade, shop, side, silence, snow, south, space, spring, square, stadium,
    station, store, storm, street, summer, sun, table, test, time, top, tour, tournament, track,
    trip, university, vacation, vehicle, voyage, wall, war, water, wedding, week, weekend, west,
    winter, wood, work, yard, year
  # What it is of, for or about need not exist. WordNet supplies these.
  depiction: >-
    absence, account, accusation, advertisement, aim, allegation, alternative, appearance,
    application, attempt, avoidance, ban, belief, blueprint, book, cancellation, cartoon, chance,
    charge, claim, color, colour, concept, copy, cost, costume, craving, danger, dearth, deficiency,
    demand, denial, depiction, description, design, desire, diagram, discussion, doubt, drawing,
    dread, dream, equivalent, evidence, expectation, fantasy, fear, figurine, film, forecast, goal,
    hallucination, hazard, hint, hope, hunt, idea, illusion, illustration, image, imitation,
    impression, indication, intention, lack, legend, likelihood, likeness, loss, map, mask, model,
    movie, myth, need, news, nightmare, notion, novel, offer, order, painting, phobia, photo,
    photograph, picture, plan, play, poem, portrait, possibility, prediction, preparation, pretence,
    pretense, prevention, price, probability, prohibition, promise, proposal, prospect, pursuit,
    quest, question, recipe, replacement, replica, report, representation, request, risk, rumor,
    rumour, scarcity, sculpture, search, semblance, shape, shortage, sign, simulation, size, sketch,
    smell, song, sound, statue, story, substitute, suggestion, suspicion, symbol, tale, talk, taste,
    terror, theory, thought, threat, value, vision, want, warning, wish, worship, -class, -language,
    -letter, -name, -number, -subject, -title, -voice, -word
  # An "N of M" is M.
  portion: >-
    bag, bar, basket, bit, block, bottle, bowl, box, breed, bucket, bunch, bundle, can, carton,
    chunk, clove, couple, crowd, cube, cup, cupful, dash, drop, flock, glass, group, handful, heap,
    helping, herd, hunk, jar, jug, kind, line, load, loaf, lot, lump, mouthful, mug, pack, packet,
    pair, piece, pile, pinch, plate, portion, pot, row, school, scrap, serving, set, sheet, sip,
    slice, sort, species, spoonful, stack, strip, swarm, team, type, variety, wedge
  # An "N of Ms" has Ms as its members.
  gathering: band, bunch, crew, crowd, flock, gang, group, herd, pack, panel, swarm, team, troop
  # An "N of M" is less than M.
  fraction: >-
    eighth, fifth, fourth, fraction, half, hundredth, majority, minority, ninth, part, percent,
    percentage, portion, quarter, remainder, rest, section, segment, seventh, share, sixth, tenth,
    third, thousandth, twelfth
  # It names a natural kind, so "An N is an M" may speak of every N. WordNet supplies these.
  kind: >-
    animal, bird, car, fish, flower, human, insect, instrument, mammal, oak, person, plant, reptile,
    snake, spider, tool, tree, vehicle, weapon
  # What it names does not exist. WordNet supplies these.
  fictional: >-
    angel, bigfoot, centaur, cyclops, demon, devil, dragon, elf, fairy, genie, ghost, gnome, goblin,
    god, goddess, griffin, hobbit, leprechaun, mermaid, minotaur, monster, nymph, ogre, phoenix,
    pixie, superhero, troll, unicorn, vampire, werewolf, witch, wizard, yeti, zombie
  # It is a unit of measurement. measures.yaml and WordNet supply these.
  unit: >-
    -anna, -are, -at, -atm, -bob, -cd, -em, -fifth, -frail, -gill, -henry, -in, -li, -mesh,
    -pounder, -punt, -sent, -subunit, -tesla, -welterweight, -won
  # The compound is no kind of its last word. WordNet's taxonomy supplies these.
  idiom: >-
    -african_nation, -asian_nation, -big_cat, -big_fish, -big_gun, big_cheese, big_deal, big_shot,
    black_hole, black_sheep, blind_spot, blue_blood, blue_moon, card_shark, cash_cow, clothes_horse,
    cold_feet, cold_shoulder, cold_turkey, computer_mouse, computer_virus, cotton_candy,
    couch_potato, dark_horse, dead_end, dead_heat, dead_ringer, dead_weight, dry_ice, dry_run,
    dumb_waiter, early_bird, egg_cream, falling_star, father_figure, flying_fox, fool_gold,
    french_fry, french_toast, german_shepherd, ginger_ale, ginger_beer, gingerbread_man,
    gold_digger, great_dane, green_card, green_thumb, guinea_pig, heavy_metal, hobby_horse, hot_air,
    hot_dog, hot_potato, hot_seat, hot_spot, ice_cream, in_a_jam, in_a_pickle, in_deep_water,
    in_hot_water, in_the_black, in_the_doghouse, in_the_red, in_the_same_boat, koala_bear,
    lame_duck, lazy_susan, loan_shark, long_shot, loose_cannon, mad_cow, mother_tongue, night_owl,
    old_flame, old_hand, old_hat, on_cloud_nine, on_the_fence, on_the_ropes, on_the_wagon,
    on_thin_ice, open_secret, over_the_hill, over_the_moon, panda_bear, paper_tiger, peanut_butter,
    prairie_dog, red_carpet, red_herring, red_tape, rocking_horse, root_beer, scape_goat, sea_cow,
    sea_cucumber, sea_horse, sea_lion, search_engine, shooting_star, short_cut, sick_bay,
    silver_bullet, silver_lining, sitting_duck, small_fry, smart_aleck, snow_man, social_butterfly,
    sour_grapes, straw_man, sugar_daddy, sweet_pea, sweet_potato, sweet_tooth, swiss_roll,
    tall_order, tall_tale, teddy_bear, top_dog, trojan_horse, under_fire, under_the_weather,
    up_the_creek, warm_up, web_page, wet_blanket, white_elephant, wild_card, wild_goose_chase,
    wise_guy
    -big_stick, -big_tree, -big_wheel, -black_belt, -black_box, -black_cat, -black_man, -black_spot,
    -blue_sky, -bronze_medal, -closed_book, -cold_water, -deep_water, -dirty_dog, -european_nation,
    -fat_cat, -fresh_fish, -gold_medal, -green_light, -hot_water, -indian_rice, -italian_rice,
    -little_bear, -little_boy, -little_dog, -little_girl, -old_man, -old_woman, -open_door,
    -red_flag, -red_light, -remote_control, -rough_water, -round_table, -round_window, -silver_bell,
    -silver_medal, -small_town, -white_horse, -white_man, -white_people, -white_sheep, -white_tail,
    -wild_dog, -wild_flower, -wild_rice, -wild_sheep, -yellow_spot, -young_bird, -young_girl,
    -young_lady, -young_man, -young_person, -young_woman
  # The compound is a kind of its last word, of which the first word need not be true.
  term: >-
    african_elephant, baby_brother, baby_sister, bald_eagle, big_brother, big_sister, big_toe,
    black_bear, black_coffee, black_eye, black_market, black_tea, blind_date, blue_cheese,
    blue_whale, brown_bear, cold_war, danish_pastry, dark_chocolate, english_horn, fast_food,
    french_door, french_horn, grand_piano, green_tea, hard_copy, hard_drive, high_chair,
    high_school, hot_chocolate, hot_sauce, indian_elephant, little_brother, little_finger,
    little_sister, public_school, red_fox, red_meat, red_wine, sick_day, sick_leave, small_talk,
    soft_drink, sweet_corn, swiss_cheese, turkish_bath, white_chocolate, white_coffee, white_lie,
    white_meat, white_wine, wild_boar
  # Before an imitated food, it makes an idiom: almond milk is no milk.
  substitute: >-
    almond, apple, cashew, cocoa, coconut, hemp, nut, oat, peanut, rice, shea, soy, soya, tofu,
    vegan, vegetarian, veggie
  # A food for which there are substitutes.
  imitated: >-
    bacon, burger, butter, cheese, chicken, cream, leather, meat, milk, sausage, yoghurt, yogurt
  # After the adjective of a nation or a language it makes a term: a French teacher need not be
  # French.
  studied: >-
    class, course, dictionary, exam, expert, historian, instructor, interpreter, learner, lecturer,
    lesson, major, professor, scholar, speaker, specialist, student, teacher, test, textbook,
    translator, tutor
  # Before a living thing, a vehicle, a building, a weapon or a coin, it names a likeness: a paper
  # plane is no plane.
  likeness: >-
    balloon, candy, cardboard, chocolate, film, gingerbread, gummy, ice, inflatable, jelly, lego,
    liquorice, marzipan, movie, origami, paper, plastic, plush, rubber, sand, snow, sugar,
    television, tv, wax
  # It has well-known senses that are unrelated, so it implies only what all of its senses do,
  # unless its context selects some.
  homonym: >-
    ace, amazon, anchor, angle, arm, ash, avatar, ball, band, bank, bar, bark, base, basin, bass,
    bat, batter, battery, bay, beam, bench, berlin, bill, bishop, blade, block, board, bolt, bond,
    boom, bot, bow, bowl, boxer, brace, branch, brand, bridge, browser, brush, buck, buffet, bug,
    bulb, bull, bun, cabinet, cable, cache, calf, camp, can, cane, canon, cap, cape, capital, card,
    cardinal, case, cast, cell, chain, chamber, change, channel, character, charge, charm, check,
    chest, chick, chip, chord, circuit, clip, cloud, club, clutch, coach, code, cold, colon, column,
    commuter, company, compound, conductor, console, cookie, cord, core, cougar, counter, course,
    court, cover, crane, crank, crawler, crest, cricket, crook, crop, crown, culture, current,
    cursor, cycle, daemon, dam, dart, dash, date, deck, deed, degree, deposit, desert, desktop,
    diamond, die, diet, digit, dish, dock, dough, draft, drag, drill, drive, driver, drone, duty,
    engagement, exhaust, express, fair, fall, fan, fast, fault, fawn, figure, file, film, fine,
    fire, firewall, firm, flat, fleet, float, fluke, fly, foil, fold, foot, forge, form, foundation,
    frame, fret, front, gear, ghoul, giant, glasses, gorge, grain, grave, ground, gum, hail, hand,
    hatch, head, hedge, hide, hip, hog, hood, hook, horn, host, hub, interest, iris, iron, issue,
    jack, jaguar, jam, jersey, jet, joint, jumper, kernel, key, kind, king, kiwi, knight, knot, lap,
    lash, lead, league, letter, lift, light, lime, line, link, litter, lobby, lock, lodge, log, lot,
    mace, mail, major, mandarin, manhattan, mantle, march, marine, mark, mass, master, match, mate,
    matter, measure, medium, memory, mercury, mill, mine, minor, mint, minute, miss, model, mold,
    mole, monitor, mortar, motion, mould, mount, mouse, mug, mummy, nail, napoleon, net, note,
    nucleus, nursery, nut, office, operation, order, organ, pack, pad, page, palm, panel, pants,
    part, party, pass, passage, patch, pawn, peer, pelt, pen, perch, period, pick, piece, pike,
    pile, pilot, pin, pipe, pit, pitch, pitcher, plane, plant, plasma, plaster, plate, platform,
    play, plot, plug, point, poker, pole, poll, pool, port, post, pound, power, present, press,
    prime, principal, printer, private, program, property, prune, pump, punch, pupil, python,
    quarry, quarter, queen, quiver, race, rack, racket, rail, ram, range, rash, ray, record, reed,
    reef, reel, refrain, register, resort, rest, ring, rock, roll, rook, root, round, row, rubber,
    ruler, run, runner, sack, sage, sale, sandbox, scale, scoop, score, scrap, screen, seal, season,
    second, senior, sentence, server, service, set, sewer, shade, shaft, shell, shift, shin, shoot,
    shot, shower, shuttle, sign, sink, skate, slate, slide, slip, slug, snare, sole, solution,
    sound, space, spade, spam, speaker, spell, spirit, sponge, spot, spring, spur, squash, stable,
    staff, stag, stage, stake, stalk, stall, stamp, stand, staple, star, state, station, stem,
    stern, stick, stock, stool, story, strain, strand, straw, stream, strike, string, strip, stroke,
    stud, subject, suit, suite, surf, swallow, swell, switch, tab, tablet, tackle, tag, tank, tap,
    tape, tart, temper, temple, tender, term, terminal, thread, tick, tide, tie, tip, tire, tissue,
    title, toast, toll, tongue, top, track, trailer, trap, trial, trip, trojan, troll, trunk, tube,
    tumbler, tweet, type, valve, vault, vein, vent, vessel, vice, virus, volume, wake, ward, wave,
    wax, web, well, whip, wing, worm, yard, yarn, yoke
