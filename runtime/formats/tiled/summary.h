#pragma once

#include "formats/mapping.h"
#include "formats/tiled/items.h"

namespace bw::tiled {

/// Counts what each layer, class and name of a map became, so that no guess goes unseen.
class Summary {
public:
    void count(const Item& item, const Layer& layer, Meaning became);
    /// Returns one line for each, and for each property that sets a field.
    [[nodiscard]] QStringList lines(const ImportMapping& mapping) const;

private:
    using Tallies = std::map<std::string, std::map<Meaning, std::size_t>>;

    Tallies m_layers;
    Tallies m_classes;
    Tallies m_names;
};

} // namespace bw::tiled
