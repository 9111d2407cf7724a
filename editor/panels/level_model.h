#pragma once

#include "document/document.h"

#include <QSize>

class QAbstractItemModel;

namespace bw {

inline constexpr QSize levelThumbnailSize(56, 46);

/// A row for each level, with its name, thumbnail and findings. Renaming and moving rows are undo steps.
[[nodiscard]] QAbstractItemModel* createLevelModel(Document& document, QObject* parent);

} // namespace bw
