"""General synonyms of shopping English. A shop adds its own in its settings file."""

from __future__ import annotations

from ..shared.synonyms import synonym_groups

# Any member of a group may stand for any other.
SYNONYMS = synonym_groups("""
    women, ladies, lady, female; men, guys, gents, gentlemen, male; kids, child, youth, junior; boys, lads;
    baby, infant, newborn; toddler, tot; girls, gals;

    t shirt, tee, tshirt; shirt, blouse, top; shirt, button up, button down; tank, sleeveless, singlet, vest;
    camisole, cami; sweater, jumper, pullover, knit, knitwear; cardigan, cardi; hoodie, hooded, sweatshirt;
    turtleneck, polo neck, roll neck, mock neck, high neck; crew neck, crewneck, round neck; jacket, coat, outerwear;
    coat, overcoat, parka; raincoat, rain jacket, anorak; trench, trenchcoat; blazer, sport coat, suit jacket;
    vest, waistcoat, gilet; pants, trousers, slacks, bottoms; pants, chinos;
    jeans, denim; leggings, tights; joggers, sweatpants, track pants; dress, gown, frock;
    jumpsuit, romper, playsuit, one piece, boiler suit; overalls, dungarees;
    pajamas, pyjamas, pjs, sleepwear, nightwear; underwear, undies, underpants, briefs, panties, knickers;
    lingerie, intimates; bra, bralette, brassiere; swimsuit, swimwear, bathing suit, swimming costume;
    robe, bathrobe, dressing gown; socks, hosiery; clothing, clothes, apparel, garment; costume, outfit;
    activewear, sportswear; poncho, cape;

    shoes, footwear; sneakers, trainers, kicks, runners, tennis shoes; boots, booties; loafers, slip on, moccasins;
    heels, pumps, stilettos; sandals, slides, flip flops; oxfords, brogues, derby, lace up; sole, outsole;
    insole, footbed; wellies, wellingtons, rain boots;

    bag, handbag, purse; bag, tote; backpack, rucksack, knapsack, daypack; wallet, billfold, card holder; clutch, pouch;
    luggage, suitcase, baggage; duffel, duffle, holdall; crossbody, shoulder bag, satchel; hat, cap, headwear;
    beanie, toque, knit cap, woolly hat; hat, fedora; hat, beanie; scarf, shawl, stole; mittens, mitts;
    sunglasses, shades, sunnies; glasses, eyeglasses, spectacles, eyewear; tie, necktie; jewelry, jewellery;
    necklace, pendant, chain; bracelet, bangle, cuff; earrings, studs; ring, band; watch, wristwatch, timepiece;
    gem, gemstone, stone, jewel; crystal, rhinestone; perfume, fragrance, cologne, scent;

    sofa, couch, settee; rug, carpet, mat; cushion, pillow; blanket, throw; duvet, comforter, quilt; curtains, drapes;
    lamp, light; mug, cup; pot, planter; bottle, flask; wardrobe, closet; dresser, drawers; faucet, tap; trash, rubbish;
    tv, television; phone, smartphone, mobile, cellphone; laptop, notebook; headphones, headset, earphones, earbuds;
    cable, cord, lead, wire; wireless, cordless; charger, adapter; fridge, refrigerator; torch, flashlight; case, cover;
    diaper, nappy; stroller, pushchair, pram; wrench, spanner; allen, hex; bike, bicycle, cycle; saddle, seat;
    tire, tyre; handlebar, bar; fender, mudguard; fixie, fixed gear; rack, carrier; pump, inflator;
    holder, mount; rear, back, tail;

    color, colour, shade, hue; polyester, poly; spandex, elastane, lycra; fabric, cloth, textile, material;
    rayon, viscose; nylon, polyamide; wool, woolen, woollen, woolly, merino; aluminum, aluminium, alloy; suede, nubuck;
    leather, calfskin, lambskin, cowhide; faux, fake, synthetic, imitation, vegan, artificial; genuine, real, authentic;
    wood, wooden, timber; ceramic, porcelain, stoneware; fur, furry, shearling; fleece, sherpa; straw, raffia;
    metal, metallic;

    floral, flower, flowery; plaid, tartan, check, checked, checkered, gingham; stripe, striped, pinstripe;
    dot, dotted, polka, spot, spotted; print, pattern, patterned, printed, graphic; plain, solid; camo, camouflage;
    simple, basic, minimal, classic; shiny, glossy, sheen, shimmer, metallic, polished, shine; sparkly, glitter, sequin;
    sheer, see through, transparent, translucent; clear, transparent; vintage, retro; distressed, ripped, faded, worn;
    frayed, raw edge, unfinished; ruffle, frill; fringe, tassel; western, cowboy;
    loose, relaxed, oversized, baggy, roomy, slouchy; slim, skinny, fitted, tight, snug, tailored;
    flowy, floaty, flowing, draped, drapey; cropped, short; long, maxi, floor length; mini, short;
    backless, open back, low back; high waisted, high rise;
    mandarin, band collar, stand collar, grandad; closure, fastening, fastener, clasp; zip, zipper;
    velcro, hook and loop; snap, popper; hidden, concealed, invisible; removable, detachable;
    foldable, folding, collapsible, packable; strap, band;

    lightweight, light; thin, fine, slim, narrow, delicate; thick, chunky, heavy, heavyweight; wide, broad;
    large, big, huge, oversized; small, little, tiny, mini, compact; round, circular, circle; tall, high;
    soft, gentle, plush; comfortable, comfy, comfort; warm, cozy, cosy, insulated, thermal; stretchy, stretch, elastic;
    durable, sturdy, tough, rugged, strong, robust, long lasting; breathable, airy, ventilated, vented;
    waterproof, water resistant, rainproof, weatherproof; non slip, anti slip, grippy, grip; fast, quick, rapid;
    easy, simple, effortless; stylish, fashionable, trendy, chic; elegant, classy, dressy, formal; casual, everyday;
    beautiful, pretty, lovely, gorgeous; premium, high quality, luxury; perfect, ideal; suitable, appropriate;
    beginner, novice, entry level; expert, advanced, pro, professional; handmade, handcrafted; double, dual, two, twin;
    gift, present; warranty, guarantee; manufacturer, maker, producer; made, built, crafted, constructed; design, style;
    dimensions, measurements, size; package, packaging, parcel, box; item, product; pack, set, bundle;
    budget, price, cost; around, approximately, roughly; imported, overseas, foreign; wash, launder, clean;
    department, section; discontinued, retired; adjustable, customizable; athletic, sport, sporty; running, jogging;
    hiking, trekking; gym, workout, fitness, exercise; outdoor, outside; vacation, holiday; fall, autumn; inch, inches;
    ounce, oz; pound, lb, lbs; centimeter, cm; millimeter, mm; liter, litre; usa, america, american;
    italy, italian; france, french; japan, japanese; germany, german; spain, spanish; gray, grey; purple, violet;
""")

# These only often go together. They help the agent to rank, but in a shop they would pass one thing off as another.
LOOSE_SYNONYMS = synonym_groups("""
    rechargeable, usb; puffer, down, quilted, padded; pure, 100; perforated, holes; tooth, t; drawstring, drawcord, tie;
    flared, a line, swing; pleat, fold; gloves, mittens, mitts;
""")
