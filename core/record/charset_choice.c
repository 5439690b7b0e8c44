/* Valid UTF-8 is taken as such. Otherwise each set reads a sample, and pays for every character
 * about as many bits as it would be a surprise in a game record. The cheapest reading wins. A
 * record often holds no more than two names, which is too little for a general detector. */
#include "record/charset_choice.h"

#include "base/integer.h"

enum {
    SAMPLE_CHARACTERS = 200,
    LONG_SAMPLE_BYTES = 64, /* from here the caller's guess may name a set of its own */
    MOST_SAMPLE_BYTES = 1 << 16,
};

/* In bits. */
enum {
    ASCII_COST = 5,
    SMALL_LETTER_COST = 5, /* of an alphabet other than Latin */
    CAPITAL_COST = 8,
    ACCENT_COST = 7,
    MISPLACED_COST = 7, /* more, for a letter among those of another script or case */
    SYMBOL_COST = 14,
    COMMON_COST = 8,
    EVERYDAY_COST = 13,
    NARROW_KANA_COST = 11,
    RARE_COST = 20,
    BROKEN_COST = 50,
    LONG_UTF_8_CREDIT = 25, /* hardly comes about by chance */
    CYRILLIC_COST = 10,     /* once, as the others are far more usual */
    GUESSED_CREDIT = 3,
    DECLARED_CREDIT = 14,
};

static bool is_within(int32_t code, int32_t first, int32_t last)
{
    return code >= first && code <= last;
}

/* The words of the games, family and given names, and the commonest of the rest. */
static bool is_common(int32_t code)
{
    static const uint16_t common[] =
        u"黑黒白棋碁围圍囲段级級胜勝负負败敗目半子手中盘盤押贴貼让讓先局赛賽战戰戦杯盃届屆第回轮輪"
        u"期"
        u"决決名人王本因坊圣聖院联聯对對対连連珠禁活死劫眼角边邊解变變図图圖着著招形势勢谱譜题題时"
        u"時"
        u"间間分秒年月日初一二三四五六七八九十国國韩韓台臺湾灣京北上海东東西南世界新老大小高"
        u"李张張刘劉陈陳杨楊黄黃赵趙周吴吳徐孙孫朱马馬胡郭林何梁郑鄭罗羅宋谢謝唐许許曹冯馮邓鄧萧蕭"
        u"曾"
        u"蔡彭潘袁余叶葉蒋蔣杜苏蘇魏程吕呂丁沈任姚卢盧姜崔钟谭陆范汪廖石金贾夏方白邹孟熊秦邱江尹薛"
        u"常古柯聂聶俞芈檀辜赖賴朴申洪山田藤井川村木原野佐武宮坂秀依羽根芝力関河伊加松竹橋"
        u"明华華文平志伟偉建永强強春昊俊杰傑宇浩天元昌清源卫衛晓曉正光英治太郎裕雄宏家安生成"
        u"的是不了在有我他这這个個们們来來为為和地到以说說要就出会會可也你能而那得于於下自之过過发"
        u"發"
        u"后後作里用道行所然事多法如都同现現当當没沒好应應点點从從很最只此但还還吃打位左右";
    static const uint16_t hangul[] =
        u"흑백단급승패집반호선불계수바둑기국대전배회강결본예리그한중일시간초분덤점명인왕위온라"
        u"김이박최정조윤장임오서신권황안송류유홍고문양손허남심노하곽성차주우구민진지엄채원천방공현"
        u"변"
        u"세돌창훈철동준영재상석희환태용혁규형연경광병종찬근목미은승건범빈섭식열익"
        u"다는의에을를가로도사아자어나있것들부제해게요니습만보과와면라마스터드트르여무내없되할합았"
        u"었"
        u"않좋않때두더및또저거까된적화소모비실각개발생음입으";
    bool is_hangul = is_within(code, 0xac00, 0xd7a3), found = false;
    const uint16_t *list = is_hangul ? hangul : common;
    for (int i = 0; i < (is_hangul ? COUNT_OF(hangul) : COUNT_OF(common)); i++)
        found |= list[i] == code;
    return found || is_within(code, 0x3000, 0x3002) || code == 0xff0c;
}

/* Each standard keeps its everyday characters together. */
static bool is_everyday(charset_kind kind, int32_t code, slice bytes)
{
    int lead = (unsigned char)bytes.at[0], second = (unsigned char)bytes.end[-1];
    if (is_within(code, 0x3000, 0x301f) || is_within(code, 0xff01, 0xff5e))
        return true;
    switch (kind) {
    case GB18030: return is_within(lead, 0xb0, 0xd7) && second > 0xa0;
    case EUC_KR: return is_within(lead, 0xb0, 0xc8) && second > 0xa0;
    case SHIFT_JIS: return is_within(lead, 0x88, 0x98);
    case BIG5: return is_within(lead, 0xa4, 0xc6);
    default: return is_within(lead, 0xb0, 0xcf);
    }
}

static bool is_kana(int32_t code)
{
    return is_within(code, 0x3041, 0x30fc);
}

static int wide_cost(charset_kind kind, int32_t code, slice bytes)
{
    bool is_japanese = kind == SHIFT_JIS || kind == EUC_JP;
    if (slice_length(bytes) == 1)
        return is_within(code, 0xff61, 0xff9f) ? NARROW_KANA_COST : BROKEN_COST;
    if ((is_japanese && is_kana(code)) || is_common(code))
        return COMMON_COST + (kind == EUC_JP);
    if (is_within(code, 0xe000, 0xf8ff))
        return BROKEN_COST;
    return is_everyday(kind, code, bytes) ? EVERYDAY_COST : RARE_COST;
}

static bool is_small_letter(int32_t code)
{
    return is_within(code, 0x3ac, 0x3ce) || is_within(code, 0x430, 0x45f);
}

static int narrow_cost(int32_t code, int32_t before, char after)
{
    bool touches_latin = is_within(lower_case((char)before), 'a', 'z') && before < 0x80;
    touches_latin |= is_letter(after);
    if (is_within(code, 0xc0, 0x24f))
        return ACCENT_COST + (code < 0xdf) + (touches_latin ? 0 : MISPLACED_COST);
    if (is_small_letter(code))
        return SMALL_LETTER_COST + (touches_latin ? MISPLACED_COST : 0);
    if (is_within(code, 0x386, 0xe7f))
        return CAPITAL_COST + (touches_latin || is_small_letter(before) ? MISPLACED_COST : 0);
    return is_within(code, 0x2013, 0x201d) && touches_latin ? ACCENT_COST : SYMBOL_COST;
}

static int character_cost(charset_kind kind, int32_t code, slice bytes, int32_t before, char after)
{
    if (!is_printable(code))
        return BROKEN_COST;
    if (kind == UTF_8)
        return slice_length(bytes) > 2 ? -LONG_UTF_8_CREDIT : narrow_cost(code, before, after);
    if (kind == LATIN_1 || kind >= CYRILLIC)
        return narrow_cost(code, before, after);
    /* The other readings get that byte for nothing. */
    return wide_cost(kind, code, bytes) - (is_ascii(bytes.end[-1]) ? ASCII_COST : 0);
}

/* A reading that is to overrule a good declaration must be of common words, not merely possible. */
static int reading_cost(const charset *set, slice text, const qs_reader_options *options,
                        bool overrules)
{
    int cost = set->kind == CYRILLIC ? CYRILLIC_COST : 0;
    for (int32_t before = ' ', code; text.at < text.end; before = code) {
        const char *start = text.at;
        if (is_ascii(*start)) {
            code = (unsigned char)*text.at++;
            continue;
        }
        code = qs_charset_take(set, options, &text);
        int bits =
            character_cost(set->kind, code, (slice){start, text.at}, before, slice_peek(text, 0));
        bool is_common_word = code >= 0x3000 && (is_kana(code) || is_common(code));
        cost += bits + (overrules && !is_common_word ? RARE_COST - EVERYDAY_COST : 0);
    }
    return cost;
}

static bool reads_whole(const charset *set, slice text, const qs_reader_options *options)
{
    while (text.at < text.end)
        if (is_ascii(*text.at))
            text.at++;
        else if (qs_charset_take(set, options, &text) == NO_CHARACTER)
            return false;
    return true;
}

/* Ends after ASCII if it can, so as not to cut a character. */
static slice sample_of(slice text, int *high_bytes)
{
    slice sample = {text.at, text.at};
    for (*high_bytes = 0; sample.end < text.end; sample.end++) {
        bool is_enough = *high_bytes >= 2 * SAMPLE_CHARACTERS;
        if (*high_bytes >= 4 * SAMPLE_CHARACTERS || (is_enough && (unsigned char)*sample.end < '0'))
            break;
        *high_bytes += !is_ascii(*sample.end);
    }
    return sample;
}

/* Two bytes of another set can pass for UTF-8, but hardly three. */
static bool is_surely_utf8(slice text, bool is_doubted)
{
    for (int32_t code; text.at < text.end; is_doubted &= code < 0x800)
        if ((code = qs_utf8_take(&text)) == NO_CHARACTER)
            return false;
    return !is_doubted;
}

static bool ask_caller(slice sample, int high_bytes, const qs_reader_options *options, charset *set)
{
    size_t length = slice_length(slice_start(sample, MOST_SAMPLE_BYTES));
    const char *name = options->guess ? options->guess(options->context, sample.at, length) : NULL;
    return name && qs_charset_named(qs_slice_of(name), options, set) &&
           (set->kind != OTHER_CHARSET || high_bytes >= LONG_SAMPLE_BYTES);
}

typedef struct contest {
    charset best;
    int cost;
} contest;

static void enter(contest *self, charset set, int cost)
{
    if (cost < self->cost)
        *self = (contest){set, cost};
}

charset qs_charset_choose(slice text, const charset *declared, const qs_reader_options *options)
{
    if (is_surely_utf8(text, declared && declared->kind > LATIN_1))
        return qs_charset_of(UTF_8);
    int high_bytes;
    slice sample = sample_of(text, &high_bytes);
    contest all = {.cost = INT32_MAX};
    if (declared)
        enter(&all, *declared, reading_cost(declared, sample, options, false) - DECLARED_CREDIT);
    charset set = qs_charset_of(UTF_8);
    if (is_surely_utf8(text, false))
        enter(&all, set, reading_cost(&set, sample, options, false) - DECLARED_CREDIT);
    bool overrules = declared && declared->kind > LATIN_1 && reads_whole(declared, sample, options);
    if (ask_caller(sample, high_bytes, options, &set))
        enter(&all, set, reading_cost(&set, sample, options, overrules) - GUESSED_CREDIT);
    for (int kind = UTF_8; kind < OTHER_CHARSET; kind++) {
        set = qs_charset_of((charset_kind)kind);
        enter(&all, set, reading_cost(&set, sample, options, overrules));
    }
    return all.best;
}
