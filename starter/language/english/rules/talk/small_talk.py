"""Greetings, thanks, complaints and other words that keep a conversation going."""

from __future__ import annotations

from ....readings import any_of
from ....shared.meanings import usual
from ..figures import OF_THE_BODY
from .frames import ENDS, YOU, alone, opening

_GOOD = any_of("""
    perfect|great|good|nice|awesome|excellent|wonderful|amazing|lovely|brilliant|fantastic|cool|fine|super|ideal|helpful
    |beautiful|interesting|suitable|satisfactory|fab|neat|sweet
""")
_ABUSE = "useless|rubbish|terrible|awful|horrible|hopeless|pointless|ridiculous|annoying|unhelpful|frustrating|pathetic"
_BAD = any_of(f"""
    {_ABUSE}|garbage|trash|stupid|dumb|confusing|crap(?:py)?|shit(?:e|ty)?|bad|wrong|broken|irrelevant|nonsense|a joke
    |the worst
    |disappointing|no (?:help|good|use)|not (?:very |being )?(?:helpful|helping|working|listening|useful|good|right)
""")
_VERY = r"(?:(?:so|very|really|just|pretty|quite|absolutely|totally|completely|utterly|all|such an?|being|super) ){0,2}"
_IT_IS = any_of(rf"""
    (?:this|that|it|these|those|they|{YOU}|results|search|bot|thing|site)(?: one)?
    (?:'?s|'?re| is| are| was|'ve been| have been| has been)(?: an?(?= {_VERY}\w+ (?:experience|service)))?
""")
_MACHINE = "(?:(?:chat ?)?bot|robot|ai|machine|computer|program|human|person|chat ?gpt|automated|real|alive)"

RULES = (
    usual(
        "greeting",
        opening(rf"""
            (?:hi+|he+y+a?|hel+o+|hiya|howdy|yo|greetings|g'?day|sup|hullo)(?: there| all| again| everyone)?
            (?![ -]?(?:fi|vis|top))
            |good (?:morning|afternoon|evening|day)|(?:morning|afternoon|evening){ENDS}
            |how (?:are|r) {YOU}(?: doing)?(?: today)?|how'?s it going|what'?s up|(?:nice|pleased) to meet you
            |(?:is )?any(?:one|body) (?:there|here|home|around)|(?:are )?{YOU} there{ENDS}
            |(?:(?:can|could) {YOU} (?:please )?help(?: me)?(?: out)?|i need (?:some |your )?help){ENDS}
        """),
        {"hi there": "hi there", "hello, can you help me?": "can you help me"},
    ),
    usual(
        "thanks",
        any_of(rf"""
            (?:many )?(?:thanks?|thanx|thnx|thx|tysm|tyvm|thankyou|thks|cheers|ta(?= very| muchly))(?: {YOU})?
            (?! (?:you )?(?:cards?|notes?|gifts?))
            (?: (?:so|very) much| a (?:lot|bunch|million|ton))?|(?:much )?appreciated?(?: it| that)?|much obliged
            |grateful|{_IT_IS} {_VERY}(?:an? )?(?:{_GOOD}|(?:big |great )?help|the best|star|legend|life ?saver)
            |(?:will|'ll|would) (?:love|like) (?:it|them|this|that|these){ENDS}
            |(?:looks?|sounds?|seems?) {_VERY}{_GOOD}|(?:good|great|nice) (?:job|work|choice|stuff|one)|well done
            |that helps|(?:exactly|just) what i (?:wanted|needed|need|want|was (?:looking for|after))
            |i (?:really )?(?:like|love|favou?r) (?:it|them|these|those|this|that)(?: one)?{ENDS}
            |(?:i'?m|i am) {_VERY}(?:happy|satisfied|pleased|content|delighted)|(?:suits|works for) (?:me|my \w+)
        """),
        {"that's perfect, thank you": "thank you", "these look great": "look great"},
    ),
    usual("praise", alone(rf"{_VERY}{_GOOD}(?: ta| ty)?|ty|ta|wow"), {"ok great": "great"}),
    usual(
        "goodbye",
        any_of(rf"""
            (?:good ?)?bye+(?: bye| now| for now)?|see {YOU}(?: later| soon| around)?|cya|good ?night{ENDS}|take care
            |ttyl|farewell|cheerio|have a (?:good|nice|great|lovely|wonderful) (?:day|one|night|evening|weekend)
            |(?:gotta|got to|have to|must|need to) (?:go|run|dash|leave){ENDS}|(?:catch|talk to) {YOU} later
            |^later{ENDS}|i'?m (?:all )?(?:done|finished|off|leaving|set|good)(?: here| now| for (?:now|today))?{ENDS}
            |signing off|(?:head|heading|log|logging) (?:off|out)
            |(?:that'?s|that is|that'?ll be|that will be|that would be) (?:all|it|everything)
            (?: for (?:now|today))?(?! ?\?){ENDS}
            |nothing (?:else|more){ENDS}|no (?:more|other|further) (?:questions?|requests?|requirements?|needs?)
            |(?:come|be) back (?:later|tomorrow|another)
        """),
        {"ok bye": "bye", "that's all for today": "that's all for today"},
    ),
    usual(
        "let me think",
        any_of(rf"""
            (?:let me|lemme|let'?s|i'?ll|i will|i need to|i have to|gotta) (?:just )?
            (?:think|consider|(?:see|check|look|decide){ENDS}
            |(?:have|take) a (?:look|think|peek)(?: at (?:them|these|those){ENDS}|(?! at))
            |sleep on|mull|ask my|check with)
            |(?:one|just a|give me a|gimme a|wait a|hang on a|hold on a|in a) (?:moment|mo|sec(?:ond)?|min(?:ute)?|tick)
            |(?:need|give me|gimme) (?:a|some|a few|two|\d) (?:moment|min(?:ute)?s?|sec(?:ond)?s?|time|while)
            |(?:hold|hang) on(?=,? (?:let me|lemme|i'?m|while|just))
            |(?:let me|lemme) (?:just |go )*(?:check|ask|measure)|(?:just )?checking with
            |(?:thinking|think) (?:about it|it over)|not sure yet|stand by|hang tight
            |(?:still|i'?m|just) (?:thinking|deciding|browsing|looking){ENDS}|bear with me
            |back in (?:a \w+|\d+|five|ten)|(?:two|2) (?:ticks|secs|mins)|be right back|brb
            |(?:i see|(?<!'ve )(?<!you )got it|understood|noted|fair enough|makes sense|no (?:problem|worries)){ENDS}
        """),
        {"let me think": "let me think", "one moment": "one moment"},
    ),
    usual(
        "ok",
        r"^(?:(?:o+k+(?:ay|ey)?|k+|alright|all right|right|sure|yes|yeah|yep|h+m+|u+[mh]+|a+h+|o+h+|er+m?"
        r"|well|lol|(?:ha)+|wait|hold on|hang on|please|then|so)\b[ ,.!]*)+$",
        {"hmm, ok": "hmm, ok"},
    ),
    usual(
        "complaint",
        any_of(rf"""
            {_IT_IS} {_VERY}{_BAD}|(?:{YOU}|this|that|it|search|bot|site) (?:really )?sucks?|waste of (?:my )?time|wtf
            |ffs|u+gh+
            |(?:useless|stupid|dumb|terrible|worst|rubbish|awful) (?:\w+ )?
            (?:bot|chatbot|search|assistant|service|results|site|thing)
            |{YOU} (?:just |clearly |really )?(?:don'?t|do not|didn'?t|aren'?t|never|can'?t) (?:even )?
            (?:understand|listen|get it|help|read)\w*
            |not what i (?:asked|meant|said|wanted)(?: for)?
            |(?:this|that|it) (?:isn'?t|is not|doesn'?t|does not) (?:work|help|make sense)\w*{ENDS}|makes no sense
            |(?:not|un) ?(?:happy|impressed|satisfied)(?: with)?|(?:round|around) in circles|getting (?:me |us )?nowhere
            |(?:worst|{_ABUSE})(?= \w+ ever|{ENDS})|(?:how many|three|\d) times|keep (?:showing|giving|asking|repeating)
            |missing the point|why (?:can'?t|don'?t|won'?t) {YOU}
            |getting it wrong|(?:already|just) told {YOU}|(?:why|how) is (?:this|it) so (?:hard|difficult)
            |wasting my time|for \w+ sake
            |i(?:'?m| am) {_VERY}(?:getting )?(?:frustrated|annoyed|disappointed|fed up|angry|confused)|i give up
            |(?:screw|fuck|damn) (?:{YOU}|off|this|it){ENDS}|are {YOU} (?:kidding|serious|stupid|dumb|even listening)
            |i hate (?:this|you){ENDS}
        """),
        {"this is useless": "this is useless", "you don't understand": "you don't understand"},
    ),
    usual("insult", alone(rf"{_VERY}{_BAD}(?: at all)?|idiot"), {"very unhelpful": "very unhelpful"}),
    usual(
        "are you a bot",
        any_of(rf"""
            (?:(?:are|r) {YOU}|is (?:this(?: chat)?|there)|am i (?:talking|speaking|chatting) (?:to|with)
            |{YOU}(?:'?re)?)
            [ ](?:just |not )?
            (?:an? )?(?:real |actual |live )?{_MACHINE}(?: or (?:an? )?(?:real )?{_MACHINE})?
            (?: person| being| assistant| agent| chat)?
            (?:{ENDS}|(?= (?:aren'?t|right|or|then|by|are|typing|there|here|behind)\b))
            |an? {_MACHINE} or (?:an? )?(?:real )?{_MACHINE}|(?:chat ?)?bot or (?:a )?(?:human|person)
            |human or (?:a )?(?:bot|ai|robot)|(?:sound|talk) like a (?:ro)?bot
            |(?:who|what) (?:are|r) {YOU}(?: exactly)?{ENDS}
            |who (?:am i (?:talking|speaking|chatting) (?:to|with)|is this|made you)|what(?:'?s| is) your name
            |what (?:else )?(?:can|do) {YOU} (?:actually |even )?(?:do|help (?:me )?with){ENDS}
            |how (?:does this(?: \w+)?|do {YOU}) work|how (?:do i use (?:this|you)|can {YOU} help)
            |what can i (?:ask|say|type)|^help(?: me)?{ENDS}
        """),
        {"are you a bot?": "are you a bot", "what can you do": "what can you do"},
    ),
    usual("my body", OF_THE_BODY, {"I weigh 80 kg": "i weigh 80 kg"}),
    usual(
        "which do you recommend",
        alone(rf"""
            (?:which|what)(?: ones?| of (?:them|these))?
            [ ](?:(?:do|would) {YOU} (?:recommend|suggest|pick|choose|prefer)|should i (?:get|buy|pick|choose|go for))
            |which(?: one)? is (?:the )?best|any (?:recommendations|suggestions)|help me (?:choose|decide)
        """),
        {"which one do you recommend?": "which one do you recommend"},
    ),
    usual(
        "how do I",
        r"how (?:(?:do|can|could|should) (?:i|you|we)|to)(?= (?!find|get|choose|pick|see|search|know|buy|order)[a-z])",
        {"how do I stop it rusting": "how do i"},
    ),
    usual(
        "word of the conversation",
        any_of("""
            pages?|results?|match(?:es|ing)?|hits|load|display|scroll|batch|bunch|selection|listings?|altogether
            |in total|mate|buddy|dude|sir|madam|pal|assistance|patience|explain|kindly|willing|able|offered|provided?
            |send|share
        """),
        {"load more results": "results"},
    ),
)
