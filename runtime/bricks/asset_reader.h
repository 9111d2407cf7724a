#pragma once

#include "bricks/base64.h"
#include "bricks/reader.h"
#include "bricks/value_reader.h"

namespace bw::bricks {

/// Reads a pack's assets, which may come after all that uses them. It throws Fault.
class AssetReader {
public:
    explicit AssetReader(AssetStore store) : m_store(std::move(store)) {}

    /// The asset has no data until finish() has succeeded.
    Asset refer(const std::string& name, Medium medium, const char* where)
    {
        if (name.empty())
            return {};
        Known& known = knownAs(name);
        const char*& firstUse = medium == Medium::Picture ? known.firstUseAsPicture : known.firstUseAsSound;
        firstUse = firstUse ? firstUse : where;
        return Asset(known.entry);
    }

    void read(std::string_view key, const char* where, od::value all, TaskControl& control)
    {
        if (m_wasRead)
            ValueReader::failTwice(key, where);
        m_wasRead = true;
        ValueReader::expect(all, od::json_type::object, key);
        std::size_t count = 0;
        forEachMember(all.get_object(), [&](std::string_view name, const char* place, od::value value) {
            control.check();
            if (++count > limits::assets)
                throw Fault{place, {ErrorCode::TooManyAssets, {Count{limits::assets}}}};
            if (name.empty())
                throw Fault{place, {ErrorCode::NamelessAsset}};
            Asset::Entry& entry = *knownAs(std::string(name)).entry;
            if (entry.data)
                ValueReader::failTwice(name, place);
            entry.data = readOne(name, place, value);
        });
    }

    AssetList finish() const
    {
        AssetList list;
        for (const auto& [name, known] : m_known) {
            if (!known.entry->data)
                throw Fault{known.firstUseAsPicture ? known.firstUseAsPicture : known.firstUseAsSound,
                            {ErrorCode::UnknownAsset, {bricks::quoted(name)}, nearestTo(name)}};
            const Asset asset(known.entry);
            if (asset.medium() == Medium::Sound && known.firstUseAsPicture)
                throw Fault{known.firstUseAsPicture, {ErrorCode::NotAPicture, {bricks::quoted(name)}}};
            if (asset.medium() == Medium::Picture && known.firstUseAsSound)
                throw Fault{known.firstUseAsSound, {ErrorCode::NotASound, {bricks::quoted(name)}}};
            list.insert(asset);
        }
        return list;
    }

private:
    struct Known {
        std::shared_ptr<Asset::Entry> entry;
        const char* firstUseAsPicture = nullptr;
        const char* firstUseAsSound = nullptr;
    };

    Known& knownAs(const std::string& name)
    {
        Known& known = m_known[name];
        if (!known.entry)
            known.entry = std::make_shared<Asset::Entry>(Asset::Entry{name, nullptr});
        return known;
    }

    std::string nearestTo(const std::string& name) const
    {
        std::vector<std::string_view> names;
        for (const auto& [other, known] : m_known) {
            if (known.entry->data)
                names.emplace_back(other);
        }
        return std::string(nearestName(names, name));
    }

    std::shared_ptr<const AssetData> readOne(std::string_view name, const char* start, od::value source) const
    {
        constexpr std::array<std::string_view, 2> keys{"type", "data"};
        ValueReader::expect(source, od::json_type::object, name);
        std::optional<MediaType> type;
        std::optional<std::string> bytes;
        forEachMember(source.get_object(), [&](std::string_view key, const char* where, od::value value) {
            const bool isStored = m_store && key == storedAssetKey;
            if (!isStored && !indexOfName(keys, key))
                throw Fault{where,
                            {ErrorCode::UnknownKey, {quoted(key)}, std::string(nearestName(keys, key))}};
            const bool isType = isSameName(key, "type");
            if (isType ? type.has_value() : bytes.has_value())
                ValueReader::failTwice(key, where);
            const std::string_view text = ValueReader::text(value, key);
            if (isType)
                type = typeNamed(text, name, where);
            else
                bytes = isStored ? m_store(text) : decoded(text, name, where);
        });
        if (!type || !bytes)
            throw Fault{start, {ErrorCode::AssetLacks, {quoted(name), quoted(type ? "data" : "type")}}};
        return std::make_shared<const AssetData>(*type, std::move(*bytes));
    }

    static MediaType typeNamed(std::string_view text, std::string_view name, const char* where)
    {
        // Tools and people write these too.
        constexpr auto otherNames = std::to_array<Named<MediaType>>({{MediaType::Jpeg, "image/jpg"},
                                                                     {MediaType::Ogg, "application/ogg"},
                                                                     {MediaType::Ogg, "audio/vorbis"},
                                                                     {MediaType::Mp3, "audio/mp3"},
                                                                     {MediaType::Wav, "audio/x-wav"},
                                                                     {MediaType::Wav, "audio/wave"},
                                                                     {MediaType::Wav, "audio/vnd.wave"}});
        if (const auto index = indexOfName(keysOf(mediaTypes), text))
            return mediaTypes[*index].id;
        if (const auto index = indexOfName(keysOf(otherNames), text))
            return otherNames[*index].id;
        throw Fault{where, {ErrorCode::UnknownMediaType, {quoted(name), quoted(text)}}};
    }

    static std::string decoded(std::string_view text, std::string_view name, const char* where)
    {
        if (text.starts_with("data:")) // A browser puts this in front.
            text.remove_prefix(text.find(',') + 1);
        const auto isDigit = [](char each) { return each > ' ' && each != '='; };
        if (text.size() / 4 * 3 >= limits::assetBytes &&
            static_cast<std::size_t>(std::count_if(text.begin(), text.end(), isDigit)) * 3 / 4 >
                limits::assetBytes)
            throw Fault{where, {ErrorCode::AssetTooLarge, {quoted(name), Count{limits::assetBytes >> 20}}}};
        std::optional<std::string> bytes = fromBase64(text);
        if (!bytes)
            throw Fault{where, {ErrorCode::NotBase64, {quoted(name)}}};
        return std::move(*bytes);
    }

    AssetStore m_store;
    std::map<std::string, Known> m_known;
    bool m_wasRead = false;
};

} // namespace bw::bricks
