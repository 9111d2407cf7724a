#pragma once

#include <QByteArray>
#include <QDir>

/// Makes the manual's pages that follow the program's own tables.
namespace bw::reference {

[[nodiscard]] QString keysPage();
[[nodiscard]] QByteArray packSchema();
/// This also saves the page's pictures under the manual's folder. It throws FileError.
[[nodiscard]] QString cataloguePage(const QDir& manual);

} // namespace bw::reference
