#pragma once

#include <QJsonObject>

#include <pugixml.hpp>

/// Between Tiled's JSON and the elements of its XML.
namespace bw::tiled {

void fromJson(const QJsonObject& json, pugi::xml_node node);

/// For the elements that we export: a map of object layers.
[[nodiscard]] std::string toJson(pugi::xml_node map);

} // namespace bw::tiled
