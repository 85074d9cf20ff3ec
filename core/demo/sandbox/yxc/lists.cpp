#include "core/demo/sandbox/yxc/lists.h"

#include "core/demo/sandbox/yxc/rows.h"

namespace tidemark::sandbox::yxc {

QString List::path() const
{
    return (area == Area::Bills ? "/jdy/v2/scm/" : "/jdy/v2/bd/") + shape.name;
}

const std::vector<List>& lists()
{
    static const std::vector<List> all = [] {
        std::vector<List> joined;
        for (const std::vector<List>& part : {masterDataLists(), settingsLists(), billLists()})
            joined.insert(joined.end(), part.begin(), part.end());
        return joined;
    }();
    return all;
}

} // namespace tidemark::sandbox::yxc
