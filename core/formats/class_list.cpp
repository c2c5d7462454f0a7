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
            const YAML::Node name = listed.IsMap() ? entry.second : YAML::Node(entry);
            names[number] = name.IsNull() ? QString() : checkedName(name.as<std::string>(), file);
        }
    } catch (const YAML::Exception& error) {
        file.fail(Text::tr("this is not a list of class names (%1).").arg(excerptOf(error.msg)), error.mark.line + 1);
    }
    return names;
}

/// If every line starts with a number, as in "2 car", those are the classes' numbers.
QStringList atTheirNumbers(const QStringList& lines) {
    static const QRegularExpression numbered(R"(^(\d{1,4})[\s:,;]+(\S.*)$)");
    QStringList names;
    for (const QString& line : lines) {
        const QRegularExpressionMatch match = numbered.match(line);
        if (!match.hasMatch()) {
            return lines;
        }
        const qsizetype number = match.captured(1).toInt();
        names.resize(std::max(names.size(), number + 1));
        names[number] = match.captured(2);
    }
    return names;
}

} // namespace

QStringList readClassList(TextFile& file) {
    static const QRegularExpression yamlNames(R"((^|[\r\n])names\s*:)");
    if (file.path().endsWith(".yaml") || QString::fromUtf8(file.head()).contains(yamlNames)) {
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
    return atTheirNumbers(names);
}

} // namespace stakeout::formats
