#pragma once

#include "core/demo/sandbox/shape.h"

/// The goods, shops and companies of a made-up Chinese wholesaler. No text here needs escaping in JSON.
namespace tidemark::sandbox::retail {

inline constexpr int categoryCount = 8;
inline constexpr int unitCount = 8;
inline constexpr int currencyCount = 8;
inline constexpr int channelCount = 5;

/// One article. Three in a row share a name and differ in their size.
struct Goods {
    QString name;
    QString brand;
    QString size;
    int category = 0;
    int unit = 0;
    qint64 priceInCents = 0;
};

/// A currency, with its rate as exact decimal text.
struct Currency {
    QString code;
    QString name;
    QString sign;
    QString rate;
};

Goods goods(const Facts& facts);
/// An EAN-13 from the range for use inside a shop, which belongs to no real product.
QString barcode(const Facts& facts);
QString category(int index);
QString unit(int index);
Currency currency(int index);

QString city(const Facts& facts);
QString shop(const Facts& facts);
/// The kind of shop, as an index for `channel`.
int channelOf(const Facts& facts);
QString channel(int index);
QString company(const Facts& facts);
QString address(const Facts& facts);
/// Shaped like a mobile number, with a prefix that no network uses.
QString phone(const Facts& facts);

/// 1250 as 12.50.
QString money(qint64 cents);
/// The name at `index`; past the end of the list, the names come round again with a number.
QString nth(const QStringList& names, int index);

} // namespace tidemark::sandbox::retail
