#include "cli/built_in_network.hpp"

namespace malpan {

const std::shared_ptr<const Network>& builtInNetwork() {
  static const std::shared_ptr<const Network> network = [] {
    Result<Network> read = readNetwork(builtInNetworkFile());
    return read ? std::make_shared<const Network>(read.take()) : nullptr;
  }();
  return network;
}

const Result<HumanModel>& builtInHumanModel() {
  static const Result<HumanModel> model = readHumanModel(builtInHumanModelFile());
  return model;
}

}  // namespace malpan
