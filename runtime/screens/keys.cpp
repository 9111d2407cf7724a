#include "screens/keys.h"

#include <QKeyEvent>

#include <array>
#include <string_view>

namespace bw {

int usKeyAtPlaceOf(const QKeyEvent& event)
{
    // X11 and Wayland number the keys as the PC keyboard does, plus 8.
#ifdef Q_OS_WIN
    const quint32 code = event.nativeScanCode();
#else
    const quint32 code = event.nativeScanCode() - 8;
#endif
    struct Row {
        quint32 firstCode;
        std::string_view keys;
    };
    constexpr std::array<Row, 4> rows{
        {{2, "1234567890"}, {16, "QWERTYUIOP"}, {30, "ASDFGHJKL"}, {44, "ZXCVBNM"}}};
    for (const Row& row : rows) {
        if (code >= row.firstCode && code < row.firstCode + row.keys.size())
            return row.keys[code - row.firstCode]; // Qt numbers these keys by their ASCII codes.
    }
    return 0;
}

int latinKeyOf(const QKeyEvent& event)
{
    const int byPlace = usKeyAtPlaceOf(event);
    const bool isDigit = byPlace >= Qt::Key_0 && byPlace <= Qt::Key_9;
    const bool isOtherScript =
        event.key() < Qt::Key_Escape && QChar::script(event.key()) > QChar::Script_Latin;
    return byPlace != 0 && (isDigit || isOtherScript) ? byPlace : event.key();
}

int gameKeyOf(const QKeyEvent& event)
{
    const int byPlace = usKeyAtPlaceOf(event);
    return byPlace == Qt::Key_A || byPlace == Qt::Key_S || byPlace == Qt::Key_D ? byPlace : latinKeyOf(event);
}

} // namespace bw
