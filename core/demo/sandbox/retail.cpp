#include "core/demo/sandbox/retail.h"

#include <QStringList>

#include <array>

namespace tidemark::sandbox::retail {
namespace {

constexpr int sizeCount = 3;

/// Goods that are sold alike.
struct Category {
    QString name;
    QStringList articles;
    QStringList styles;
    QStringList sizes;
    int basePriceInCents;
};

QStringList words(const char* text)
{
    return QString(text).split(u' ');
}

/// Each category is sold in the unit of the same index.
const Category& categoryAt(int index)
{
    static const std::array<Category, categoryCount> categories{{
        {"饮料", words("乌龙茶 苏打水 酸梅汤 椰子水 豆奶 柠檬茶"), words("无糖 低糖 原味 冰爽 经典"),
         words("330ml 500ml 1.25L"), 300},
        {"休闲零食", words("山楂条 海苔脆 锅巴 葵花籽 米饼 红薯干"), words("原味 香脆 精选 家庭装 分享装"),
         words("80g 160g 320g"), 550},
        {"茶叶", words("绿茶 红茶 茉莉花茶 白茶 普洱茶 铁观音"), words("特级 一级 高山 春采 礼盒装"),
         words("50g 125g 250g"), 3800},
        {"粮油", words("菜籽油 花生油 玉米油 葵花籽油 稻米油 大豆油"), words("压榨 浓香 清香 一级 家庭装"),
         words("900ml 1.8L 5L"), 1900},
        {"调味品", words("豆瓣酱 芝麻酱 辣椒酱 甜面酱 香菇酱 腐乳"), words("传统 减盐 浓香 农家 精酿"),
         words("180g 280g 500g"), 750},
        {"纸品", words("抽纸 卷纸 厨房纸 手帕纸 湿巾 擦手纸"), words("原木 竹浆 加厚 柔韧 本色"), words("4包 8包 16包"),
         990},
        {"个人护理", words("牙膏 洗面奶 护手霜 润肤乳 护发素 磨砂膏"), words("薄荷 草本 温和 清爽 海盐"),
         words("60g 120g 180g"), 1100},
        {"方便食品", words("牛肉面 酸辣粉 八宝粥 螺蛳粉 米线 热干面"), words("经典 大份 家常 风味 即食"),
         words("6份 12份 24份"), 2400},
    }};
    return categories[index % categoryCount];
}

QString pick(const Facts& facts, QByteArrayView purpose, const QStringList& names)
{
    return names[facts.roll(purpose, static_cast<int>(names.size()))];
}

QString tradeName(const Facts& facts)
{
    static const QStringList heads = words("鑫 恒 瑞 广 盛 泰 隆 顺 汇 嘉 锦 裕");
    static const QStringList tails = words("禾 源 悦 达 丰 邻 润 诚 惠 昌");
    return pick(facts, "head", heads) + pick(facts, "tail", tails);
}

QString street(const Facts& facts)
{
    static const QStringList streets = words("人民路 建设路 解放路 滨江路 学府路 迎宾路 环城路 青年路 朝阳街 新华街");
    return pick(facts, "street", streets);
}

} // namespace

Goods goods(const Facts& facts)
{
    static const QStringList brands = words("青禾里 山野集 晨露坊 谷语 溪畔 暖灶 拾味铺 云麓 南塘 北仓 "
                                            "田间纪 松岭 澄湾 小满仓 四时集 沐川谷 白鹭洲 望溪 橙屿 稻花湾");
    // Counting through the combinations, where rolling dice would collide, keeps each name to its three sizes.
    qint64 rest = facts.serial / sizeCount;
    qint64 turn = facts.seed;
    const auto next = [&](qsizetype choices) {
        turn += rest % choices;
        rest /= choices;
        return static_cast<int>(turn % choices);
    };
    const int kind = next(categoryCount);
    const Category& category = categoryAt(kind);
    const QString& brand = brands[next(brands.size())];
    const QString& article = category.articles[next(category.articles.size())];
    const QString& style = category.styles[next(category.styles.size())];
    const QString series = rest == 0 ? QString() : QString(" %1号").arg(rest + 1);

    const int size = facts.serial % sizeCount;
    return {.name = brand + style + article + series,
            .brand = brand,
            .size = category.sizes[size],
            .category = kind,
            .unit = kind,
            .priceInCents = category.basePriceInCents * (size + 1) + 10 * facts.roll("price", 25)};
}

QString barcode(const Facts& facts)
{
    const QString digits = facts.code("2008", 8);
    int sum = 0;
    for (qsizetype i = 0; i < digits.size(); ++i)
        sum += digits[i].digitValue() * (i % 2 == 0 ? 1 : 3);
    return digits + QString::number((10 - sum % 10) % 10);
}

QString category(int index)
{
    return categoryAt(index).name;
}

QString unit(int index)
{
    static const QStringList units = words("瓶 袋 盒 桶 罐 提 支 箱");
    return nth(units, index);
}

Currency currency(int index)
{
    static const std::array<Currency, currencyCount> currencies{{
        {"CNY", "人民币", "¥", "1"},
        {"USD", "美元", "$", "7.1250"},
        {"EUR", "欧元", "€", "7.8030"},
        {"HKD", "港币", "HK$", "0.9120"},
        {"JPY", "日元", "JP¥", "0.047600"},
        {"GBP", "英镑", "£", "9.1400"},
        {"SGD", "新加坡元", "S$", "5.3610"},
        {"AUD", "澳元", "A$", "4.6900"},
    }};
    Currency found = currencies[index % currencyCount];
    if (index >= currencyCount)
        found.code += QString::number(index / currencyCount + 1);
    return found;
}

QString city(const Facts& facts)
{
    static const QStringList cities =
        words("杭州 宁波 苏州 南京 合肥 福州 厦门 广州 佛山 长沙 武汉 成都 昆明 西安 郑州 济南 青岛 沈阳");
    return pick(facts, "city", cities);
}

QString shop(const Facts& facts)
{
    return QString("%1%2%3（%4店）").arg(city(facts), tradeName(facts), channel(channelOf(facts)), street(facts));
}

int channelOf(const Facts& facts)
{
    return facts.roll("channel", channelCount);
}

QString channel(int index)
{
    static const QStringList channels = words("便利店 生活超市 百货商场 食品商行 社区团购");
    return nth(channels, index);
}

QString company(const Facts& facts)
{
    static const QStringList trades = words("商贸 食品 日用品 供应链 贸易 实业");
    return city(facts) + tradeName(facts) + pick(facts, "trade", trades) + "有限公司";
}

QString address(const Facts& facts)
{
    return QString("%1市%2%3号").arg(city(facts), street(facts), QString::number(1 + facts.roll("house", 600)));
}

QString phone(const Facts& facts)
{
    return QString::number(12'000'000'000 + facts.roll("phone", 100'000'000));
}

QString money(qint64 cents)
{
    return QString::asprintf("%lld.%02lld", cents / 100, cents % 100);
}

QString nth(const QStringList& names, int index)
{
    const qsizetype round = index / names.size();
    return names[index % names.size()] + (round == 0 ? QString() : QString::number(round + 1));
}

} // namespace tidemark::sandbox::retail
