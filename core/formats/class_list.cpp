#include "formats/class_list.h"

#include "formats/limits.h"
#include "formats/table.h"
#include "scene/error.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace stakeout::formats {
namespace {

QStringList namesInYaml(TextFile& file) {
    QStringList names;
    try {
        const YAML::Node listed = YAML::Load(file.rest(maxLineBytes))["names"];
        for (const auto& entry : listed) {
            const qsizetype number = listed.IsMap() ? entry.first.as<std::uint16_t>() : names.size();
            names.resize(std::max(names.size(), number + 1));
            names[number] =
                checkedName(listed.IsMap() ? entry.second.as<std::string>() : entry.as<std::string>(), file);
        }
    } catch (const YAML::Exception& error) {
        file.fail(Text::tr("this is not a list of class names (%1).").arg(excerptOf(error.msg)), error.mark.line + 1);
    }
    return names;
}

} // namespace

QStringList readClassList(TextFile& file) {
    static const QRegularExpression yamlNames(R"((^|[\r\n])names\s*:)");
    if (QString::fromUtf8(file.head()).contains(yamlNames)) {
        return namesInYaml(file);
    }
    QStringList names;
    while (const std::optional<std::string_view> line = file.nextLine()) {
        if (const std::string_view name = trimmedView(*line); !name.empty() && !name.starts_with('#')) {
            names.append(checkedName(name, file));
        }
        if (names.size() > qsizetype(maxClasses)) {
            file.fail(Text::tr("this is not a list of class names (%1).").arg(Text::tr("it is too long")));
        }
    }
    return names;
}

} // namespace stakeout::formats
