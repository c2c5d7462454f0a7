#include "search/return_json.h"

#include <QJsonArray>

#include <cmath>

namespace stakeout::search {
namespace {

QJsonArray boxToJson(const Box& box) {
    const auto rounded = [](double pixels) { return std::round(100 * pixels) / 100; };
    return {rounded(box.x), rounded(box.y), rounded(box.w), rounded(box.h)};
}

QJsonObject volumeToJson(const Volume& volume, const std::vector<Video>& videos) {
    QJsonObject json{{"video", volume.video},
                     {"start_frame", volume.span.first.value},
                     {"end_frame", volume.span.last.value},
                     {"box", boxToJson(volume.box)}};
    auto video = std::ranges::lower_bound(videos, volume.video, {}, &Video::name);
    if (video == videos.end() || video->name != volume.video) {
        // SQLite and Qt order a few scripts differently.
        video = std::ranges::find(videos, volume.video, &Video::name);
    }
    if (video != videos.end()) {
        json["camera"] = video->camera;
        json["start_s"] = video->timeOf(volume.span.first).count();
        json["end_s"] = video->timeOf(volume.span.last).count();
    }
    return json;
}

} // namespace

QJsonObject returnToJson(const Return& match, int rank, const std::vector<Video>& videos) {
    QJsonObject json = volumeToJson(match.volume, videos);
    json["rank"] = rank;
    json["score"] = match.score;
    QJsonObject nodes;
    for (const NodeMatch& node : match.nodes) {
        nodes[node.name] = QJsonObject{
            {"video", node.video}, {"track", node.track}, {"frame", node.frame.value}, {"box", boxToJson(node.box)}};
    }
    json["nodes"] = nodes;
    QJsonArray factors;
    for (const Factor& factor : match.factors) {
        QJsonArray names;
        for (const NodeId id : {factor.node, factor.other}) {
            if (const auto node = std::ranges::find(match.nodes, id, &NodeMatch::node); node != match.nodes.end()) {
                names.append(node->name);
            }
        }
        factors.append(QJsonObject{{"term", factor.term}, {"nodes", names}, {"probability", factor.probability}});
    }
    json["factors"] = factors;
    QJsonArray parts;
    for (const Volume& part : match.parts) {
        parts.append(volumeToJson(part, videos));
    }
    if (!parts.isEmpty()) {
        json["parts"] = parts;
    }
    return json;
}

} // namespace stakeout::search
