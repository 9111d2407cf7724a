#pragma once

#include <QJsonObject>

#include <pugixml.hpp>

/// Converts between Tiled's JSON and the elements of its XML.
namespace bw::tiled {

void fromJson(const QJsonObject& json, pugi::xml_node node);

/// This handles the elements that we export, which form a map of object layers.
[[nodiscard]] std::string toJson(pugi::xml_node map);

} // namespace bw::tiled
