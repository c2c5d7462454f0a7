#include "language/nouns.h"

#include "language/tokens.h"
#include "query/wording.h"

namespace stakeout::language {

const char* const placeWords =
    "zone|area|line|tripwire|boundary|perimeter|region|gate|gates|gateway|door|doors|doorway|entrance|entry|exit|fence|"
    "wall|barrier|turnstile|checkpoint|lobby|foyer|reception|hall|hallway|corridor|room|office|building|warehouse|shop|"
    "store|house|garage|depot|station|platform|tracks|stairs|staircase|lift|elevator|escalator|bay|dock|lot|yard|"
    "courtyard|forecourt|garden|lawn|grass|square|plaza|playground|field|road|roadway|street|lane|alley|driveway|ramp|"
    "bridge|tunnel|junction|intersection|roundabout|crosswalk|sidewalk|pavement|footpath|path|walkway|kerb|curb|corner|"
    "bench|bin|bins|dumpster|atm|counter|desk|till|kiosk|pump|shelter|window|premises|property|site|compound|carpark|"
    "terminal|aisle|porch|threshold|fountain / car park / bus stop|station|lane|shelter / bike|bicycle rack|lane|shed "
    "/ "
    "taxi rank|stand / pedestrian|zebra|level crossing / vehicle|pedestrian gate|entrance|exit|zone / "
    "parking space|spot|place / cash machine / stop line / drop off zone|area|point / pick up zone|area|point / "
    "no parking|stopping|entry|go zone|area";

const char* const functionWords =
    "a|an|the|and|or|but|then|later|while|when|as|before|after|who|which|that|is|are|was|were|of|for|it|he|she|they|"
    "him|"
    "her|them|his|its|their|someone|somebody|something|anyone|nobody|another|not|no|to|away|off|out";

const char* const pictureWords =
    "scene|frame|picture|image|view|shot|sight|screen|footage|video|ground|floor / field of view / camera 's? view";

const char* const vehiclePartWords = "boot|trunk|back|rear|side|front|bonnet|hood|cab|door|window|tailgate seat|door?";

std::vector<Noun> nounsWith(const QStringList& classes) {
    static const std::vector<Noun> builtIn{
        {"+person|pedestrian|individual|human|figure|subject|walker|persons / passer|passers by / passerby|passersby",
         "person"},
        {"+man|guy|gentleman|male|boy|bloke", "person", true, Gender::Male},
        {"+woman|lady|female|girl", "person", true, Gender::Female},
        {"+child|kid|adult|teenager|youth|suspect|intruder|stranger|visitor|customer|shopper|worker|employee|guard|"
         "courier|thief|driver|passenger|occupant|owner|friend|companion|accomplice|rider / security guard|guards",
         "person", true},
        {"+runner|jogger", "person", false, Gender::Unknown, "fast"},
        {"+vehicle / motor vehicle|vehicles / traffic", "vehicle"},
        {"+car|automobile", "car"},
        {"+sedan|saloon|hatchback|suv|jeep|taxi|cab|coupe", "car", true},
        {"+van|minivan", "van"},
        {"+truck|lorry|hgv", "truck"},
        {"+pickup / pickup +truck / pick up +truck", "truck", true},
        {"+bus|coach|minibus", "bus"},
        {"+bicycle|bike", "bicycle"},
        {"+cyclist", "bicycle", true},
        {"+motorcycle|motorbike", "motorcycle"},
        {"+motorcyclist|moped|scooter", "motorcycle", true},
        {"+object|thing|item|belongings", "object"},
        {"+bag|backpack|rucksack|handbag|purse|suitcase|briefcase|case|luggage|baggage|holdall|satchel|package|parcel|"
         "box|crate|carton|container|envelope|bundle|sack|goods|cargo / +piece|item of luggage|baggage / "
         "duffel|duffle|shopping|sports|gym|plastic|carrier|laptop|shoulder +bag / cardboard +box",
         "object", true}};
    std::vector<Noun> nouns;
    for (const QString& name : classes) {
        std::string pattern = patternOf(name);
        nouns.push_back({pattern.insert(pattern.rfind(' ') + 1, "+"), name});
    }
    nouns.insert(nouns.end(), builtIn.begin(), builtIn.end());
    return nouns;
}

const std::vector<Adjective>& adjectives() {
    using enum Adjective::Type;
    static const std::vector<Adjective> all = [] {
        std::vector<Adjective> words{
            {"light|dark? gray coloured|colored?", Colour, "grey"},
            {"silver coloured|colored?", Colour, "grey|white", true},
            {"navy blue? / turquoise", Colour, "blue", true},
            {"beige|tan|khaki", Colour, "brown", true},
            {"maroon|burgundy|crimson", Colour, "red", true},
            {"gold|golden", Colour, "yellow", true},
            {"cream", Colour, "white", true},
            {"violet", Colour, "purple", true},
            {"dark coloured|colored?", Colour, "black|blue|brown", true},
            {"light|pale coloured|colored?", Colour, "white|grey", true},
            {"hi|high vis|viz|visibility / fluorescent", Colour, "yellow|orange", true},
            {"very? small|little|tiny|compact", Trait, "small"},
            {"very? large|big|huge|bulky|oversized", Trait, "large"},
            {"tall", Trait, "large", true},
            {"short", Trait, "small", true},
            {"stationary|parked|standing|stopped|waiting|idle|idling|motionless|static|seated", State, "stationary"},
            {"moving|walking|passing", State, "moving"},
            {"fast moving? / speeding|running|sprinting|jogging", State, "fast"},
            {"turning", State, "turning"},
            {"swerving", State, "swerving"},
            {"stopping|arriving", State, "stopping"},
            {"departing", State, "starting"},
            {"lone|solitary|unaccompanied", Alone},
            {"abandoned|unattended|unclaimed|forgotten / left behind?", Abandoned},
            {"suspicious looking? / unknown|unidentified|strange|delivery|heavy|young|old|elderly", Unseen}};
        for (const QString& colour : query::colourNames()) {
            words.push_back({"light|dark|bright|pale? " + colour.toStdString() + " coloured|colored?", Colour, colour});
        }
        return words;
    }();
    return all;
}

const std::vector<Garment>& garments() {
    static const std::vector<Garment> all{
        {"+top|shirt|tshirt|blouse|jacket|coat|raincoat|hoodie|hoody|sweater|sweatshirt|jumper|pullover|jersey|vest|"
         "fleece|cardigan|blazer|parka|anorak / t|polo +shirt / hooded top|jacket|sweatshirt / shirted|jacketed / on "
         "top",
         true, false},
        {"+bottom|trousers|pants|shorts|skirt|leggings|joggers|slacks|sweatpants", false, true},
        {"jeans", false, true, "blue"},
        {"+dress|suit|tracksuit|uniform|outfit|overalls|clothes|clothing", true, true}};
    return all;
}

} // namespace stakeout::language
